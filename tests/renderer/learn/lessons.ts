import { Match } from '#engine/core/match'
import { playOut } from '#engine/core/playout'
import { botsOf, seedOf } from '../../engine/seeded'

/** Plays a lesson as Learn sets it up, and calls `look` each time that the learner has to decide. */
export function playLesson(game, number: number, learner, look) {
  const asked = game.schemas.options.parse({ lesson: true })
  const options = game.carryOver?.(asked, [null, null, null]) ?? asked
  const match = new Match(game, { seats: 3, options, seed: seedOf(number) })
  const [chance] = botsOf(game, 3, number)
  const bots = botsOf(game, 3, number, 'easy')
  const choose = (view) => learner(view, match.report(0).events, () => chance.decide(view))
  bots[0] = {
    decide(view) {
      look(view, match.report(0).events)
      return choose(view)
    },
  }
  playOut(match, bots)
  return match.report(0).events
}

/** A learner who pays the coach no heed, and so gets into every kind of position. */
export const heedless = (_view, _events, atRandom) => atRandom()

export const LESSONS = Array.from({ length: 300 }, (_, number) => number + 1)
