import { expect, test } from 'vitest'
import { rules } from '#engine/games/family/rules'
import { idleUntil, meeting, newGame, turn } from './position'

function agree(game, seats, people) {
  for (const seat of seats) game.play(seat, 'lastRound', { agree: true, people })
  return game
}

test.each([
  [[0, 1, 2, 3], 3],
  [[0, 1, 2], 2],
  [[0, 1], 2],
  [[0], 1],
])('F36: of the people in seats %j it takes %i', (people, needed) => {
  const game = agree(meeting({ seats: 4 }), people.slice(0, needed - 1), people)
  expect(game.view()).toMatchObject({ rounds: 11, lastRound: { called: false } })
  agree(game, [needed - 1], people)
  expect(game.view()).toMatchObject({ rounds: 3, lastRound: { called: true } })
})

test('F36: the next round is final in every respect', () => {
  const game = agree(turn({ banners: ['vice'] }), [1, 2])
  expect(game.view(0).standing).not.toBeNull()
  idleUntil(game, { round: 3, stage: 'turn' })
  expect(game.refusal(0, 'give', { to: 1, sum: 1 })).toBe('noDealsNow')
  expect(idleUntil(game, { stage: 'over' }).view().round).toBe(3)
  expect(game.view().banners).toHaveLength(2)
})

test('F36: an agreement outlasts the round, until it is taken back', () => {
  const game = idleUntil(agree(meeting(), [0]), { round: 4 })
  game.play(0, 'lastRound', { agree: false })
  expect(agree(game, [1]).view().rounds).toBe(11)
  expect(agree(idleUntil(game, { round: 5 }), [2]).view().rounds).toBe(6)
  expect(game.told('lastRoundAsked').map(({ missing }) => missing)).toEqual([1, 2, 1])
})

test('F36: a bot has no say, and neither has a person for whom one now plays', () => {
  expect(meeting().refusal(2, 'lastRound', { agree: true, people: [0, 1] })).toBe('notAsked')
  const game = agree(agree(meeting(), [0], [0, 1, 2]), [1], [1, 2])
  expect(game.view().rounds).toBe(11)
})

test('F36: the sender cannot choose who counts', () => {
  const move = { type: 'lastRound', agree: true, people: [0] }
  expect(rules.withPeople(move, [0, 1, 2]).people).toEqual([0, 1, 2])
})

test('F36: it never lengthens a game, and is called once', () => {
  const refusal = (game) => game.refusal(0, 'lastRound', { agree: true })
  expect(refusal(meeting({ round: 9 }))).toBeUndefined()
  expect(refusal(meeting({ round: 10 }))).toBe('endsAnyway')
  expect(refusal(agree(meeting(), [1, 2]))).toBe('endsAnyway')
  expect(refusal(newGame(3))).toBe('notAsked')
})
