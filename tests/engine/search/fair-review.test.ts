import { expect, test } from 'vitest'
import { GAMES } from '#engine/games/index'
import { subjectOf } from '../../soak/subjects'
import { twinChoices } from '../fair-play'
import { review } from '../searchable'

/** One step in so many is checked. */
const EVERY = { prohis: 9, family: 19 }

test.each(GAMES.filter(({ search }) => search))(
  'the review of a decision in $id is the same whatever its seat could not see',
  (game) => {
    const reviewer = (setup) => {
      const events = []
      return {
        observe: (event) => events.push(event),
        decide(view) {
          const move = game.bots.random(setup).decide(view)
          return { ...move, points: review(game, [{ index: 0, view, events, played: [move] }]) }
        },
      }
    }
    const choices = [...twinChoices(subjectOf(game), reviewer, 4, EVERY[game.id])]
    expect(choices.filter(({ real }) => real.decision.points.length > 0)).not.toEqual([])
    for (const { real, disguised } of choices) expect(disguised).toEqual(real)
  },
)
