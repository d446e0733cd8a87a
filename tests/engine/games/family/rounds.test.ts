import { describe, expect, test } from 'vitest'
import { carryOver } from '#engine/games/family/setup'
import { SEEDS, variety } from '../../position'
import { SUITS } from './box'
import { idleUntil, newGame, turn } from './position'

const valueOf = (card) => Number(/\d+/.exec(card))
const atStart = (seats, seed) => newGame(seats, {}, seed).view('open')

describe('set-up', () => {
  test.each([3, 4, 5])('F1: %i players take $15M each, and nobody is employed', (seats) => {
    const game = newGame(seats)
    expect(game.view()).toMatchObject({
      cash: Array(seats).fill(15),
      laundered: Array(seats).fill(0),
      treasury: 500 - 15 * seats,
      hirelings: { liquidator: null, auditor: null },
      decks: { officials: 10 },
    })
    expect(game.unemployedMuscle).toBe(4)
  })

  test('F1: the Officials and the banners are shuffled', () => {
    const decks = SEEDS.map((seed) => atStart(3, seed).shown)
    expect(variety(decks.map(({ officials }) => officials.at(-1)))).toHaveLength(10)
    expect(variety(decks.map(({ banners }) => banners.at(-1)))).toEqual(SUITS.toSorted())
  })

  test.each([
    [3, 3, [1, 2, 3], 31],
    [4, 2, [1, 2], 32],
    [5, 2, [1, 2, 3], 30],
  ])('F2: %i players get %i Rackets each from %j, and leave %i', (seats, dealt, values, left) => {
    const views = SEEDS.map((seed) => atStart(seats, seed))
    expect(views[0].handSizes).toEqual(Array(seats).fill({ rackets: dealt, officials: 0 }))
    expect(views[0].decks.rackets).toBe(left)
    expect(variety(views.flatMap(({ shown }) => shown.hands[0].map(valueOf)))).toEqual(values)
  })

  test('F2: the low Rackets that are not dealt are shuffled in with the rest', () => {
    const places = SEEDS.map((seed) => atStart(3, seed).shown.rackets.map(valueOf).indexOf(1))
    expect(variety(places).length).toBeGreaterThan(10)
  })

  test.each([
    ['came last', [1, 4, 2, 3], 1],
    ['came last of those who stayed', [null, 1, 3, null], 2],
    ['sits first of those who shared last place', [1, 2, 2, 2], 1],
  ])('F3: the Chairman is whoever %s', (_, places, chairman) => {
    expect(newGame(4, carryOver({}, places)).view().chairman).toBe(chairman)
  })

  test('F3: in a first game any player may be Chairman', () => {
    const options = carryOver({ chairman: 2 }, [null, null, null])
    const chairmen = SEEDS.map((seed) => newGame(3, options, seed).view().chairman)
    expect(variety(chairmen)).toEqual([0, 1, 2])
  })

  test('F4: Lieutenants are placed clockwise from the Chairman, and who stops stays out', () => {
    const game = newGame(3, { chairman: 1 })
    const station = (seat, area) => game.play(seat, 'station', { area })
    expect(game.refusal(0, 'station', { area: 'italy' })).toBe('notAsked')
    station(1, 'italy').play(2, 'stopStationing')
    station(0, 'italy')
    station(1, 'east')
    expect(game.view().awaited).toEqual([0])
    game.play(0, 'stopStationing').play(1, 'stopStationing')
    expect(game.at('italy')).toEqual(['L', 'L', ''])
    expect(game.at('committee')).toEqual(['BLLLL', 'BLLL', 'BLLLLL'])
    expect(game.view()).toMatchObject({ round: 1, phase: 'committee', awaited: [1] })
  })

  test('F4: a player who has placed all five is not asked again', () => {
    const game = newGame(3, { chairman: 0 }).play(0, 'stopStationing').play(1, 'stopStationing')
    for (let placed = 0; placed < 5; placed++) game.play(2, 'station', { area: 'africa' })
    expect(game.at('committee')).toEqual(['BLLLLL', 'BLLLLL', 'B'])
  })
})

describe('rounds', () => {
  test('a round is a Committee, an Income and an Action phase', () => {
    const game = newGame(3)
    for (const phase of ['committee', 'income', 'action']) {
      expect(idleUntil(game, { phase }).view().round).toBe(1)
    }
    expect(idleUntil(game, { phase: 'committee' }).view().round).toBe(2)
  })

  test.each([11, 6])('F30: in %i rounds, each but the first has the next banner', (rounds) => {
    const game = newGame(3, { rounds })
    const fromTheTop = game.view('open').shown.banners.toReversed()
    const banners = idleUntil(game, { phase: 'over' })
      .told('roundBegan')
      .map(({ banner }) => banner)
    expect(banners).toEqual([null, ...fromTheTop.slice(0, rounds - 1)])
    expect(game.view().banners).toHaveLength(rounds - 1)
  })
})

describe('the end', () => {
  const ending = (laundered, cash) =>
    idleUntil(turn({ round: 11, laundered, cash }), { phase: 'over' })

  test('F35: the most laundered money wins, whatever the cash', () => {
    const game = ending([30, 31, 0], [90, 0, 99])
    expect(game.view().result).toEqual({ scores: [30, 31, 0], places: [2, 1, 3] })
    expect(game.told('ended')).toMatchObject([{ winners: [1] }])
  })

  test('F35: cash breaks a tie', () => {
    expect(ending([30, 30, 0], [4, 5, 99]).view().result.places).toEqual([2, 1, 3])
  })

  test('F35: with equal cash too, the win is shared', () => {
    expect(ending([30, 9, 30], [5, 5, 5]).view().result.places).toEqual([1, 3, 1])
  })

  test('F35: the last player of the final round still has a whole turn', () => {
    const game = turn({ round: 11 }).play(0, 'endTurn').play(1, 'endTurn')
    expect(game.play(2, 'launder', { sum: 10 }).view().result).toBeNull()
    expect(game.play(2, 'endTurn').view().result.scores).toEqual([0, 0, 10])
  })

  test('at the end everything is shown, and nothing more can be played', () => {
    const game = turn({ round: 11, hands: [['vice9', 'official2']] })
    expect(game.view(1)).toMatchObject({ shown: null, hand: [] })
    expect(game.view(1).handSizes[0]).toEqual({ rackets: 1, officials: 1 })
    expect(idleUntil(game, { phase: 'over' }).view(1).shown.hands[0]).toEqual([
      'vice9',
      'official2',
    ])
    expect(game.refusal(2, 'endTurn')).toBe('notAsked')
    expect(game.refusal(2, 'give', { to: 0, sum: 1 })).toBe('noDealsNow')
  })
})
