import { expect, test } from 'vitest'
import { botMoves } from '#engine/core/playout'
import { hint } from '#engine/games/family/bots/hint'
import { family } from '#engine/games/family/index'
import { employed, meeting, turn } from '../position'
import { botAt, matchOf } from './seating'

test.each([3, 5])('following every hint is legal, and beats random play at %i seats', (seats) => {
  const match = matchOf(seats, seats)
  const codes = new Set()
  let steps = []
  const learner = {
    decide(view) {
      if (steps.length > 0) return steps.shift()
      const { events } = match.report(0)
      const { moves, reason } = hint(view, events)
      expect(family.search.advise(view, events)).toEqual(moves)
      codes.add(reason.code)
      steps = moves
      return steps.shift()
    },
  }
  const rivals = Array.from({ length: seats - 1 }, (_, index) => botAt('random', index + 1, seats))
  Array.from(botMoves(match, [learner, ...rivals]))
  expect(match.result.places[0]).toBe(1)
  expect([...codes]).toEqual(expect.arrayContaining(['playRackets', 'deploy', 'launderAll']))
})

test('a hint to audit names the victim and the sum', () => {
  const game = meeting({ cash: [5, 2, 70], auditor: employed(0) })
  game.state.stage = { ...game.state.stage, name: 'audit', drawn: [] }
  expect(hint(game.view(0), [])).toMatchObject({
    move: { type: 'sendAuditor', victim: 2 },
    reason: { code: 'audit', victim: 2, sum: 70 },
  })
})

test('in the final turn the hint is to launder two thirds', () => {
  expect(hint(turn({ round: 11, cash: [31, 0, 0] }).view(0), [])).toMatchObject({
    moves: [{ type: 'launder', sum: 20 }, { type: 'endTurn' }],
    reason: { code: 'launderAll', sum: 20 },
  })
})

test('a Chairman who cannot be outvoted is told that his Split will pass', () => {
  const board = { italy: ['L'], central: ['L'], east: ['', 'B'], africa: ['', '', 'B'] }
  expect(hint(meeting({ board }).view(0), []).reason).toMatchObject({ chance: 100 })
})

test('a Split that will probably fail is called a long shot, and not given a chance of 3%', () => {
  const board = { italy: ['B', 'L'], central: ['', '', 'L'], west: ['', '', '', 'L'] }
  const reasons = [3, 5, 7, 9].map((round) => {
    const game = meeting({ seats: 5, round, board, cash: [0, 60, 60, 60, 60] })
    return hint(game.view(0), []).reason
  })
  expect(reasons).toContainEqual({ code: 'longShot' })
  expect(reasons.filter(({ chance }) => chance < 30)).toEqual([])
})
