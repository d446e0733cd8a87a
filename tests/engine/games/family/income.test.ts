import { describe, expect, test } from 'vitest'
import { AREAS, BASES } from './box'
import { collect, idleUntil, income, newGame } from './position'

/** What three players with no cash get, when they play all their cards. */
const takings = (layout) =>
  collect(income({ cash: [0, 0, 0], ...layout }), ...(layout.hands ?? [])).cash

describe('areas', () => {
  test.each([
    ['italy', 12],
    ['britain', 9],
    ['west', 6],
    ['north', 9],
    ['central', 9],
    ['east', 6],
    ['africa', 6],
  ])('F13: %s pays $%iM', (area, sum) => {
    expect(takings({ board: { [area]: ['L'] } })).toEqual([sum, 0, 0])
  })

  test.each([
    ['shares are equal whatever the strengths', { italy: ['LLLL', 'L', 'B'] }, [4, 4, 4]],
    ['a Boss is stronger than a Lieutenant', { north: ['L', 'B'] }, [4, 5, 0]],
    ['Muscle adds to strength', { north: ['Lr', 'B'] }, [5, 4, 0]],
    ['every area pays, and the Committee does not', { east: ['L'], west: ['L', 'L'] }, [9, 3, 0]],
  ])('F13: %s', (_, board, cash) => {
    expect(takings({ board })).toEqual(cash)
  })

  test.each([
    ['goes to the strongest', ['L', 'L', 'LL', 'L', 'L'], [1, 1, 5, 1, 1]],
    ['is lost if the strongest tie', ['L', 'LL', 'Bb', 'L', 'L'], [1, 1, 1, 1, 1]],
  ])('F13: the whole remainder %s', (_, central, cash) => {
    expect(takings({ seats: 5, cash: [0, 0, 0, 0, 0], board: { central } })).toEqual(cash)
  })

  test('example 1: Britain pays 5 and 4, or 4 each to equals', () => {
    expect(takings({ board: { britain: ['LL', 'L'] } })).toEqual([5, 4, 0])
    expect(takings({ board: { britain: ['L', 'L'] } })).toEqual([4, 4, 0])
  })
})

describe('cards', () => {
  const hand = ['gambling1', 'heists1', 'extortion1', 'vice1', 'official1']
  const layout = { board: { east: ['L', 'L', 'L'] }, hands: [['heists2', 'vice3'], ['vice6']] }

  test.each(AREAS)('F14: in %s, Officials and the Rackets based there can be played', (area) => {
    const based = Object.keys(BASES).filter((racket) => BASES[racket].includes(area))
    const game = income({ board: { [area]: ['B'] }, hands: [hand] })
    expect(game.prompt(0).playable).toEqual([...based, 'official'].map((suit) => `${suit}1`))
  })

  test.each([
    [['heists2'], 'notPlayable'],
    [['vice6'], 'cardsNotHeld'],
    [['vice3', 'vice3'], 'cardsNotHeld'],
  ])('F14: %j cannot be played', (cards, refusal) => {
    expect(income(layout).refusal(0, 'playCards', { cards })).toBe(refusal)
  })

  test('F14: a player with nothing playable is asked too, and looks like any other', () => {
    const played = income(layout).play(0, 'playCards', { cards: ['vice3'] })
    const withheld = income(layout).play(0, 'playCards', { cards: [] })
    expect(played.view().awaited).toEqual([1, 2])
    expect(played.knownTo(1, 2, 'spectator')).toEqual(withheld.knownTo(1, 2, 'spectator'))
  })

  test('F14: a choice can be changed until the last is in, and nobody else can tell', () => {
    const game = income(layout)
    const { id } = game.prompt(0)
    const known = game.play(0, 'playCards', { cards: [] }).knownTo(1, 2, 'spectator')
    game.play(0, 'playCards', { cards: ['vice3'] })
    expect(game.knownTo(1, 2, 'spectator')).toEqual(known)
    expect(game.prompt(0)).toMatchObject({ id, chosen: ['vice3'] })
    expect(
      collect(game)
        .told('income')[0]
        .takings.map(({ cards }) => cards),
    ).toMatchObject([[{ card: 'vice3' }], [], []])
    expect(game.refusal(0, 'playCards', { cards: [] })).toBe('notAsked')
  })

  test.each([
    ['with no banner, each card pays its value', [], 4 + 2 + 5],
    ["the banner's Racket alone pays extra", ['vice'], 3 * 4 + 2 + 5],
    ['only the latest banner counts', ['vice', 'heists'], 4 + 3 * 2 + 5],
    ['a yellow banner gives no bonus', ['official'], 4 + 2 + 5],
  ])('F15: %s', (_, banners, sum) => {
    const hands = [['vice4', 'heists2', 'official5']]
    expect(takings({ board: { west: ['L'] }, hands, banners })[0]).toBe(6 + sum)
  })

  test('F15: round 1 has no banner', () => {
    const game = idleUntil(newGame(3), { phase: 'action' })
    expect(game.told('income')).toMatchObject([{ banner: null }])
  })

  test('F15: only cards that are played count towards 10', () => {
    const game = income({ ...layout, cash: [0, 0, 0], hands: [['vice9', 'vice1'], ['vice8']] })
    game.state.banners = ['vice']
    expect(collect(game, ['vice9']).cash).toEqual([2 + 27, 2, 2])
  })

  test('example 2: Vice 3 and 6 pay triple, and with Vice 1 all pay double', () => {
    const fromCards = (...hands) =>
      takings({ ...layout, hands, banners: ['vice'] }).map((sum) => sum - 6 / 3)
    expect(fromCards(['vice3'], ['vice6'])).toEqual([9, 18, 0])
    expect(fromCards(['vice3'], ['vice6'], ['vice1'])).toEqual([6, 12, 2])
  })

  test('F16: played Officials are discarded, and played Rackets return', () => {
    const game = income({ ...layout, hands: [['vice3', 'official2', 'official7']] })
    expect(collect(game, ['vice3', 'official7']).view(0)).toMatchObject({
      hand: ['vice3', 'official2'],
      decks: { discards: ['official7'] },
    })
  })
})

describe('the treasury', () => {
  const layout = { board: { italy: ['L'], east: ['', 'L'] }, hands: [[], [], ['official4']] }
  const bill = 12 + 6 + 4
  const paidFrom = (treasury) => collect(income({ ...layout, treasury }), [], [], ['official4'])

  test('F17: it pays a bill that empties it', () => {
    expect(paidFrom(bill).view()).toMatchObject({ cash: [27, 21, 19], treasury: 0 })
  })

  test('F17: $1M short of areas and cards together, it pays nobody, and Officials return', () => {
    expect(paidFrom(bill - 1).view(2)).toMatchObject({
      cash: [15, 15, 15],
      treasury: bill - 1,
      hand: ['official4'],
      decks: { discards: [] },
      phase: 'action',
    })
  })

  test('F17: it pays again once laundering has restocked it, with no arrears', () => {
    const game = idleUntil(paidFrom(7), { stage: 'turn' }).play(0, 'launder', { sum: 10 })
    idleUntil(game, { round: 3, phase: 'action' })
    expect(game.view()).toMatchObject({ cash: [15 - 11 + 12, 15 + 6, 15], treasury: 0 })
  })
})
