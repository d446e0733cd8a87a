import { describe, expect, test } from 'vitest'
import { Match } from '#engine/core/match'
import { playOut } from '#engine/core/playout'
import { family } from '#engine/games/family/index'
import { prohis } from '#engine/games/prohis/index'
import { reconstruct } from '#renderer/table/replay/moments'
import { handoversIn } from '#renderer/table/seats/notes'
import { botsOf, seedOf } from '../../engine/seeded'

describe.each([prohis, family])('a replay of $id', (game) => {
  const deal = { seats: 3, options: game.schemas.options.parse({}), seed: seedOf(7) }
  const match = new Match(game, deal)
  const { moves, result } = playOut(match, botsOf(game, 3, 7))
  const players = ['Ada', 'Bea', 'Cy'].map((name) => ({ name, portrait: 'bob' }))
  const record = { game: game.id, deal, players, moves }

  test('runs from the deal to the result, where each fortune is the score', () => {
    const { moments } = reconstruct(game, record, 'open')
    expect(moments[0]).toMatchObject({ moves: 0, view: { result: null } })
    expect(moments.at(-1)).toMatchObject({ view: { result }, fortunes: result.scores })
  })

  test('from a seat, tells just what that seat saw at the table', () => {
    const { events, moments } = reconstruct(game, record, 1)
    expect({ view: moments.at(-1).view, events }).toEqual(match.report(1))
    expect(events).not.toEqual(match.report('open').events)
  })

  test('knows at which event a seat got another name', () => {
    const renamed = [{ moves: 10, seat: 1, was: 'Bruno', name: 'Bea' }]
    const { log, moments } = reconstruct(game, { ...record, renamed }, 'open')
    const { told } = moments.findLast((moment) => moment.moves <= 10)
    expect(handoversIn(log)).toEqual([{ index: told, seat: 1, was: 'Bruno' }])
  })

  test.each([
    ['is unfinished', { moves: moves.slice(0, 10) }],
    ['has a move that the rules refuse', { moves: [{ seat: 0, move: { type: 'x' } }, ...moves] }],
    ['has more seats than players', { deal: { ...deal, seats: 1e9 } }],
    [
      'has a move with its parts missing',
      { moves: moves.map(({ seat, move }) => ({ seat, move: { type: move.type } })) },
    ],
  ])('is refused if the record %s', (_how, damage) => {
    expect(reconstruct(game, { ...record, ...damage }, 'open')).toBeUndefined()
  })
})
