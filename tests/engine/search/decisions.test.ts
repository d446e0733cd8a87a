import { expect, test } from 'vitest'
import { Match } from '#engine/core/match'
import { family } from '#engine/games/family/index'
import { prohis } from '#engine/games/prohis/index'
import { decisionsOf } from '#engine/search/decisions'
import { playedGame } from '../searchable'

const { deal, moves } = playedGame(family, 4, 3, 'normal', { rounds: 6 })
const decisions = decisionsOf(family, deal, moves, 1)
const turns = decisions.filter(({ view }) => view.prompt.kind === 'turn')
const inserted = (index, move) => [...moves.slice(0, index), move, ...moves.slice(index)]

test('the steps of a turn are one decision, which can be played from its first view', () => {
  expect(turns.some(({ played }) => played.length > 2)).toBe(true)
  expect(turns.filter(({ played }) => played.at(-1).type === 'endTurn')).toHaveLength(6)
  for (const { index, view, played } of decisions) {
    const match = new Match(family, deal)
    for (const { seat, move } of moves.slice(0, index)) match.play(seat, move)
    expect(match.report(1).view).toEqual(view)
    for (const move of played) expect(match.play(1, move)).toBeUndefined()
  }
})

test("another seat's move in the middle of a turn begins a new decision", () => {
  const { index, played } = turns.find(({ played }) => played.length > 2)
  const asked = inserted(index + 1, { seat: 2, move: { type: 'lastRound', agree: true } })
  const parts = decisionsOf(family, deal, asked, 1).filter((part) => part.index >= index)
  expect(parts.slice(0, 2).map((part) => part.played)).toEqual([[played[0]], played.slice(1)])
})

test('a floated Split is no decision, and the proposal is judged from after it', () => {
  const index = moves.findIndex(({ move }) => ['float', 'propose'].includes(move.type))
  const { seat, move } = moves[index]
  const propose = { ...move, type: 'propose' }
  const start = [{ ...move, type: 'float' }, propose].map((move) => ({ seat, move }))
  const [before, last] = decisionsOf(
    family,
    deal,
    [...moves.slice(0, index), ...start],
    seat,
  ).slice(-2)
  expect(last).toMatchObject({ index: index + 1, played: [propose] })
  expect(before.view.prompt.kind).toBe('station')
})

test('moves that were made for the player are left out', () => {
  const { index, played } = turns.find(({ played }) => played.length > 2)
  const own = decisionsOf(family, deal, moves, 1, (at) => at <= index)
  expect(own.at(-1)).toMatchObject({ index, played: [played[0]] })
})

test('in Prohis each draw stands alone, and a forced or blind move is no decision', () => {
  const { deal, moves } = playedGame(prohis, 4, 2, 'random')
  const all = [0, 1, 2, 3].flatMap((seat) => decisionsOf(prohis, deal, moves, seat))
  expect(moves.some(({ move }) => move.type === 'turnOver')).toBe(true)
  for (const { view, played } of all) {
    expect(played).toHaveLength(1)
    expect(played[0].type).not.toBe('turnOver')
    expect(view.prompt.controllers).not.toEqual([])
  }
})
