import { describe, expect, test } from 'vitest'
import { playOut } from '#engine/core/playout'
import {
  action,
  employed,
  income,
  meeting,
  NO_SHELTER,
  SPENT,
  split,
  turn,
  ballot,
} from '../position'
import { botAt, LEVELS, matchOf, playTurn, seated } from './seating'

describe.each([3, 4, 5])('at %i seats', (seats) => {
  const mixed = ['hard', 'random', 'normal', 'easy', 'random']
  const tableOf = (levels) => levels.slice(0, seats).map((level, seat) => botAt(level, seat, seats))

  test.each([
    { rounds: 11 },
    { rounds: 6 },
    { lesson: true },
    { rounds: 6, noShelter: true, spentRackets: true },
  ])('every level plays only legal moves to the end of a game with %j', (options) => {
    const levels = options.rounds === 6 ? ['easy', ...mixed] : mixed
    const { result } = playOut(matchOf(seats, seats, options), tableOf(levels))
    const [hard, random] = ['hard', 'random'].map((level) => result.scores[levels.indexOf(level)])
    expect(hard).toBeGreaterThan(random)
  })
})

describe.each(LEVELS)('%s', (level) => {
  test('launders two thirds of its cash in the final turn, and buys nothing', () => {
    const game = turn({ round: 11, cash: [60, 15, 15], board: { italy: ['L'] } })
    expect(playTurn(game, seated(level, game, 0), 0)).toEqual([
      { type: 'launder', sum: 40 },
      { type: 'endTurn' },
    ])
  })

  test('returns to the map when it has been driven off', () => {
    const game = turn({ board: { italy: ['', 'LL'] } })
    playTurn(game, seated(level, game, 0), 0)
    expect(game.view().sheltered).toEqual([0])
  })

  test('with no shelter, returns through the one occupied area', () => {
    const game = turn({ board: { africa: ['', 'LL'] }, houseRules: NO_SHELTER })
    playTurn(game, seated(level, game, 0), 0)
    expect(game.at('africa')[0] + game.at('west')[0]).toContain('B')
  })

  test('with spent Rackets, plays the one that the banner names and saves the other', () => {
    const layout = { hands: [['heists8', 'vice4']], banners: ['vice'], board: { west: ['L'] } }
    const game = income({ ...layout, houseRules: SPENT })
    expect(seated(level, game, 0).decide(game.view(0)).cards).toEqual(['vice4'])
  })

  test('floats a Split that is likely to fail, and then proposes it', () => {
    const board = { italy: ['B', 'L'], central: ['', '', 'L'], west: ['', '', '', 'L'] }
    const game = meeting({ seats: 5, round: 10, board, cash: [0, 60, 60, 60, 60] })
    const bot = seated(level, game, 0)
    const { type, shares } = bot.decide(game.view(0))
    game.play(0, type, { shares })
    expect(type).toBe('float')
    expect(bot.decide(game.view(0))).toEqual({
      type: 'propose',
      shares: game.view().meeting.split.shares,
    })
  })

  test.each([
    ['accepts a truce with a later rival who could wipe it out', 0, 'accept'],
    ['declines a truce with an earlier rival who is at its mercy', 1, 'decline'],
  ])('%s', (_, seat, type) => {
    const hands = [
      ['vice9', 'heists9'],
      ['vice8', 'heists8'],
    ]
    const board = { west: ['L', 'LLLLL'], italy: ['', '', 'L'] }
    const game = turn({ round: 8, board, hands, cash: [0, 15, 0] })
    game.play(1 - seat, 'offerExchange', { to: seat, promise: 'peace', inReturn: 'peace' })
    expect(seated(level, game, seat).deal(game.view(seat)).type).toBe(type)
  })

  test('sends the Auditor to the rival with the cash', () => {
    const game = meeting({ cash: [5, 2, 70], auditor: employed(0) })
    game.state.stage = { ...game.state.stage, name: 'audit', drawn: [] }
    const move = seated(level, game, 0).decide(game.view(0))
    expect(move).toEqual({ type: 'sendAuditor', victim: 2 })
  })

  test('plays 9 at triple rather than 10 at double, when no rival can crowd the banner', () => {
    const hands = [['vice9', 'vice1', 'official4']]
    const game = income({ hands, banners: ['vice'], board: { east: ['L'] } })
    expect(seated(level, game, 0).decide(game.view(0)).cards).toEqual(['vice9'])
  })

  test('holds a card back when the treasury could not pay for them all', () => {
    const hands = [['vice9', 'vice8', 'heists7', 'heists2']]
    // W. Europe's $6M and the four cards come to $32M.
    const game = income({ round: 10, hands, board: { west: ['L'] }, treasury: 30 })
    expect(seated(level, game, 0).decide(game.view(0)).cards.sort()).toEqual([
      'heists7',
      'vice8',
      'vice9',
    ])
  })

  test('goes last from the chair', () => {
    const game = action()
    expect(seated(level, game, 0).decide(game.view(0)).go).toBe('last')
  })
})

test.each(['normal', 'hard'])('%s, voting last, spends just enough to pass its Split', (level) => {
  const board = { east: ['L'], west: ['', '', 'L'], britain: ['L'], committee: ['', 'LL'] }
  const drawn = ['heists9', 'vice1', 'vice10']
  const game = meeting({ round: 8, board, drawn, cash: [30, 15, 15] })
  game.play(0, 'propose', split([0, 'heists9', 'vice10'], [1, 'vice1']))
  game.play(0, 'callVote', { order: [1, 2, 0] })
  game.play(1, 'vote', ballot('against')).play(2, 'vote', ballot('against'))
  // Against: 6 + 4, and 6 + 6 for W. Europe. For: 6, with 6 for E. Europe and 3 for Britain.
  expect(seated(level, game, 0).decide(game.view(0))).toMatchObject({ side: 'for', spend: 22 - 15 })
})

test('in a lesson, easy never strikes or audits anyone', () => {
  for (let deal = 0; deal < 20; deal++) {
    const match = matchOf(3, deal, { lesson: true })
    playOut(match, [botAt('easy', 0), botAt('easy', 1), botAt('easy', 2)])
    const { events } = match.report('spectator')
    expect(events.filter(({ type }) => /^(attacked|liquidated|audited)$/.test(type))).toEqual([])
  }
})
