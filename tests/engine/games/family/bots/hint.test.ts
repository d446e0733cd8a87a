import { expect, test } from 'vitest'
import { botMoves } from '#engine/core/playout'
import { hint } from '#engine/games/family/bots/hint'
import { employed, meeting, turn } from '../position'
import { botAt, matchOf } from './seating'

test.each([3, 4, 5])(
  'following every hint is legal, and beats random play at %i seats',
  (seats) => {
    const match = matchOf(seats, seats)
    const codes = new Set()
    const learner = {
      decide(view) {
        const { events } = match.report(0)
        const advice = hint(view, events)
        expect(hint(view, events)).toEqual(advice)
        codes.add(advice.reason.code)
        return advice.move
      },
    }
    const rivals = Array.from({ length: seats - 1 }, (_, index) =>
      botAt('random', index + 1, seats),
    )
    Array.from(botMoves(match, [learner, ...rivals]))
    expect(match.result.places[0]).toBe(1)
    expect([...codes]).toEqual(expect.arrayContaining(['playRackets', 'deploy', 'launderAll']))
  },
)

test('a hint to audit names the victim and the sum', () => {
  const game = meeting({ cash: [5, 2, 70], auditor: employed(0) })
  game.state.stage = { ...game.state.stage, name: 'audit', drawn: [] }
  expect(hint(game.view(0), [])).toEqual({
    move: { type: 'sendAuditor', victim: 2 },
    reason: { code: 'audit', victim: 2, sum: 70 },
  })
})

test('in the final turn the hint is to launder two thirds', () => {
  expect(hint(turn({ round: 11, cash: [31, 0, 0] }).view(0), [])).toEqual({
    move: { type: 'launder', sum: 20 },
    reason: { code: 'launderAll', sum: 20 },
  })
})
