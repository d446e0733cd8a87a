import { describe, expect, test } from 'vitest'
import { suggestedCards } from '#engine/games/family/income'
import { SEEDS, variety } from '../../position'
import { collect, employed, income, newGame, NO_SHELTER, SPENT, turn } from './position'

test('both are off unless chosen, and the table is told of each', () => {
  expect(newGame(3).view().houseRules).toEqual({ noShelter: false, spentRackets: false })
  expect(newGame(3).told('houseRule')).toEqual([])
  expect(newGame(3, { spentRackets: true }).told('houseRule')).toMatchObject([
    { rule: 'spentRackets' },
  ])
})

test('a lesson is played without them, whatever was chosen before it', () => {
  const { houseRules } = newGame(3, { lesson: true, noShelter: true, spentRackets: true }).view()
  expect(houseRules).toEqual({ noShelter: false, spentRackets: false })
})

describe('no shelter', () => {
  const exiled = (board, more) => turn({ board, houseRules: NO_SHELTER, ...more })
  const bossTo = (game, to) => ({ draft: [{ piece: game.ids(0, 'committee', 'B')[0], to }] })

  test.each([
    ['italy', undefined],
    ['central', undefined],
    ['west', 'returnToOccupied'],
    ['africa', 'returnToOccupied'],
  ])(
    'H1: with only Italy occupied, the Boss is placed there and may move once (%s)',
    (to, refusal) => {
      const game = exiled({ italy: ['', 'L'] })
      expect(game.refusal(0, 'assign', bossTo(game, to))).toBe(refusal)
    },
  )

  test('H1: with no area occupied, he returns to any', () => {
    const game = exiled({})
    expect(game.refusal(0, 'assign', bossTo(game, 'africa'))).toBeUndefined()
  })

  test('H1: he can be attacked or liquidated at once', () => {
    const game = exiled({ italy: ['', 'LL'] }, { liquidator: employed(1) })
    game.play(0, 'assign', bossTo(game, 'italy')).play(0, 'endTurn')
    expect(game.prompt(1)).toMatchObject({ attacks: [{ area: 'italy', rival: 0 }], liquidate: [0] })
  })
})

describe('spent Rackets', () => {
  const layout = {
    houseRules: SPENT,
    board: { east: ['L', 'L'] },
    hands: [['vice2', 'vice3', 'official4'], ['vice5']],
    rackets: ['heists1', 'heists2'],
  }
  const played = (more) =>
    collect(income({ ...layout, ...more }), ['vice3', 'official4'], ['vice5'])

  test('H2: those that paid go under the deck, and Officials to the discards', () => {
    const { hands, decks, discards, cash } = played().state
    expect([hands, discards, cash]).toEqual([[['vice2'], [], []], ['official4'], [25, 23, 15]])
    expect(decks.rackets.slice(2)).toEqual(['heists2', 'heists1'])
  })

  test("H2: in random order with the other players'", () => {
    const orders = SEEDS.map((seed) => played({ seed }).state.decks.rackets.slice(0, 2).join())
    expect(variety(orders)).toEqual(['vice3,vice5', 'vice5,vice3'])
  })

  test('H2, F17: a Racket that was not paid stays in the hand', () => {
    expect(played({ treasury: 1 }).state.hands).toEqual([...layout.hands, []])
  })

  test.each([
    ['saved while its banner is likely to come', {}, []],
    ['played under its banner', { banners: ['vice'] }, ['vice5']],
    [
      'played once both its banners have gone',
      { banners: ['vice', 'vice', 'heists'], round: 4 },
      ['vice5'],
    ],
    ['played in the final round', { round: 11 }, ['vice5']],
    ['played when cash is short', { cash: [15, 3, 15] }, ['vice5']],
  ])('the suggestion is that a Racket is %s', (_, more, cards) => {
    expect(suggestedCards(income({ ...layout, ...more }).view(1))).toEqual(cards)
  })
})
