import { describe, expect, test } from 'vitest'
import { Match } from '#engine/core/match'
import { playOut } from '#engine/core/playout'
import { decisionsOf } from '#engine/search/decisions'
import { openingOf, rollOut } from '#engine/search/rollout'
import { turningPoints } from '#engine/search/turning-points'
import { botsOf, randomOf, seedOf, throughJson } from './seeded'

const BRIEF = { glance: 2, shortlist: 3, study: 6 }

/** Runs a review to its end. */
export function review(game, decisions, effort = BRIEF) {
  const steps = turningPoints(game, decisions, effort)
  for (;;) {
    const { done, value } = steps.next()
    if (done) return value
  }
}

export function playedGame(game, seats, number, level, options = {}) {
  const deal = { seats, options: game.schemas.options.parse(options), seed: seedOf(number) }
  const { moves } = playOut(new Match(game, deal), botsOf(game, seats, number, level))
  return { deal, moves }
}

/** Checks a game's `search` at one decision in `every`. `subject` is the contract suite's. */
export function isSearchable({ game, census, box }, { sizes, every = 1 }) {
  describe.each(sizes)(`the search of ${game.id} at %i seats`, (seats) => {
    const random = randomOf(seats)
    const moments = ['random', 'normal'].flatMap((level) => {
      const { deal, moves } = playedGame(game, seats, seats, level)
      return decisionsOf(game, deal, moves, 1)
        .filter((_, index) => index % every === 0)
        .map(({ view, events, played }) => ({
          view,
          events,
          played,
          knowledge: game.search.knowledge(view, events),
        }))
    })

    test('invents whole states that show the seat its very view, and differ', () => {
      for (const { view, knowledge } of moments) {
        const states = [1, 2, 3].map(() => knowledge.invent(random))
        for (const state of states) {
          expect(game.view(state, view.seat)).toEqual(view)
          expect(census(state)).toEqual(box(seats))
        }
        expect(states[0]).not.toEqual(states[1])
      }
    })

    test('plays to the end of the game when asked to', () => {
      const [{ view, events }] = moments
      const knowledge = game.search.knowledge(view, events, true)
      const state = knowledge.invent(random)
      rollOut(game, state, [], knowledge.policy(), random)
      expect(game.result(state)).toBeDefined()
    })

    test('plays what was played and every candidate on a copy, leaving the state as it was', () => {
      for (const { view, played, knowledge } of moments) {
        const state = knowledge.invent(random)
        const before = throughJson(state)
        expect(game.search.copy(state)).toEqual(before)
        for (const moves of [played, ...knowledge.candidates()]) {
          const opening = openingOf(view.seat, moves)
          const chances = rollOut(
            game,
            game.search.copy(state),
            opening,
            knowledge.policy(),
            random,
          )
          expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1)
        }
        expect(state).toEqual(before)
      }
    })
  })
}
