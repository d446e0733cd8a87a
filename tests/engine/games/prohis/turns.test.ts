import { describe, expect, test } from 'vitest'
import { SEEDS, variety } from '../../position'
import { many, newGame, pile, position, stopped } from './position'

const draw = (game, seat, from) => game.play(seat, 'draw', { from })
const allPass = (game) => game.play(0, 'pass').play(1, 'pass').play(2, 'pass')

describe('set-up', () => {
  test.each([
    [3, 50],
    [4, 46],
    [5, 72],
    [6, 68],
  ])('P1: %i players hold 6 cards each, 4 are on display, and %i are left', (seats, deck) => {
    const game = newGame(seats)
    expect(game.view()).toMatchObject({ deck, handSizes: many(seats, 6) })
    expect(game.view().display.filter(Boolean)).toHaveLength(4)
    for (const { hand, warehouse } of game.view('open').shown) {
      expect(hand).toMatchObject({ captain: 1, inspector: 1 })
      expect(warehouse).toEqual(pile())
    }
  })

  test('P1: the deck is shuffled, and a dealt hand is told to its owner alone', () => {
    const tops = SEEDS.map((seed) => newGame(3, seed).state.deck.at(-1))
    expect(variety(tops)).toEqual(['illegal', 'legal', 'lieutenant'])
    expect(newGame(3).told('dealt', 1)).toMatchObject([{ seat: 1 }])
    expect(newGame(3).told('dealt')).toEqual([])
  })

  test('P2: any player may be the one to start', () => {
    expect(variety(SEEDS.map((seed) => newGame(5, seed).view().turn))).toEqual([0, 1, 2, 3, 4])
  })

  test('P2: play goes clockwise, and nobody plays out of turn', () => {
    const game = position()
    for (const seat of [0, 1, 2, 0]) {
      expect(game.view().awaited).toEqual([seat])
      expect(game.refusal((seat + 1) % 3, 'draw', { from: 0 })).toBe('notAsked')
      draw(game, seat, 0).play(seat, 'stopDrawing')
    }
  })

  test('P2: a turn that has drawn can neither ship nor pass', () => {
    const game = draw(position({ hands: [many(2, 'legal')], deck: many(5, 'legal') }), 0, 0)
    expect(game.refusal(0, 'ship', { cards: many(2, 'legal') })).toBe('notAsked')
    expect(game.refusal(0, 'pass')).toBe('notAsked')
  })
})

describe('drawing', () => {
  const deck = ['lieutenant', 'illegal', ...many(10, 'legal')]

  test('P3: a gap is refilled at once, and the refill can be the second card', () => {
    const game = draw(position({ deck }), 0, 2)
    expect(game.view().display).toEqual(['legal', 'legal', 'lieutenant', 'legal'])
    draw(game, 0, 2)
    expect(game.view(0)).toMatchObject({
      hand: pile('legal', 'lieutenant'),
      display: ['legal', 'legal', 'illegal', 'legal'],
      deck: 10,
      turn: 1,
    })
  })

  test('P3: at most one card is drawn blind, first or second', () => {
    const blindFirst = draw(position({ deck }), 0, 'deck')
    expect(blindFirst.refusal(0, 'draw', { from: 'deck' })).toBe('oneBlindOnly')
    expect(draw(blindFirst, 0, 0).view(0).hand).toEqual(pile('lieutenant', 'legal'))
    const blindSecond = draw(draw(position({ deck }), 0, 0), 0, 'deck')
    expect(blindSecond.view(0).hand).toEqual(pile('legal', 'illegal'))
  })

  test('P3: the first card is seen, by its taker alone, before deciding on a second', () => {
    const game = draw(position({ deck }), 0, 'deck')
    expect(game.view(0)).toMatchObject({ hand: pile('lieutenant'), awaited: [0] })
    expect(game.told('drewBlind', 1)).toMatchObject([{ card: null }])
    expect(game.play(0, 'stopDrawing').view()).toMatchObject({ turn: 1, handSizes: [1, 0, 0] })
  })

  test('P3: a draw is of one card at least', () => {
    expect(position().refusal(0, 'stopDrawing')).toBe('notAsked')
  })

  test('P3: once the deck is empty, gaps stay', () => {
    const game = draw(position({ deck: ['illegal'] }), 0, 1)
    expect(game.refusal(0, 'draw', { from: 'deck' })).toBe('noCardThere')
    expect(draw(game, 0, 0).view().display).toEqual([null, 'illegal', 'legal', 'legal'])
  })

  test('P4: no card is drawn into a hand of 8, and controllers count', () => {
    const game = position({ hands: [[...many(6, 'legal'), 'captain', 'inspector']] })
    expect(game.refusal(0, 'draw', { from: 0 })).toBe('handFull')
    expect(game.refusal(0, 'draw', { from: 'deck' })).toBe('handFull')
  })

  test('P4: a hand of 7 draws one card only, and a hand of 6 draws two', () => {
    const game = position({ hands: [many(7, 'legal'), many(6, 'legal')] })
    draw(draw(draw(game, 0, 0), 1, 0), 1, 'deck')
    expect(game.view()).toMatchObject({ handSizes: [8, 8, 0], turn: 2 })
  })
})

describe('the end', () => {
  const few = many(6, 'legal')

  test.each([3, 4, 5, 6])('P16: among %i, passing needs at most two cards a player', (seats) => {
    const passing = (deck) => position({ seats, deck: many(deck, 'legal') }).refusal(0, 'pass')
    expect(passing(2 * seats + 1)).toBe('tooEarlyToPass')
    expect(passing(2 * seats)).toBeUndefined()
  })

  test('P16: before that, a hand of 8 must ship', () => {
    expect(position({ hands: [many(8, 'legal')] }).prompt(0)).toMatchObject({
      draw: [],
      pass: false,
      ship: { min: 2, max: 4 },
    })
  })

  test('P16: a player who passed may act on a later turn', () => {
    const game = position({ deck: few }).play(0, 'pass').play(1, 'pass')
    draw(game, 2, 0).play(2, 'stopDrawing')
    expect(draw(game, 0, 0).view().handSizes).toEqual([1, 0, 1])
  })

  test.each([['deck'], [0]])(
    'P17: the turn that empties the deck (from %s) is the last',
    (from) => {
      const game = draw(position({ deck: ['legal'] }), 0, from)
      expect(game.view().result).toBeNull()
      expect(draw(game, 0, 1).view()).toMatchObject({ phase: 'over', handSizes: [2, 0, 0] })
      expect(game.told('ended')).toMatchObject([{ because: 'deckRanOut' }])
      expect(game.refusal(1, 'pass')).toBe('notAsked')
    },
  )

  test('P17: the game ends when all have passed one after another', () => {
    expect(allPass(position({ deck: few })).told('ended')).toMatchObject([{ because: 'allPassed' }])
  })

  test('P17: a draw or a convoy breaks the run of passes', () => {
    const game = position({ deck: few, hands: [[], [], many(2, 'legal')] })
    draw(game.play(0, 'pass').play(1, 'pass'), 2, 0).play(2, 'stopDrawing')
    game.play(0, 'pass').play(1, 'pass')
    game.play(2, 'ship', { cards: many(2, 'legal') })
    game.play(0, 'wave').play(1, 'wave').play(0, 'pass').play(1, 'pass')
    expect(game.view().result).toBeNull()
    expect(game.play(2, 'pass').view().phase).toBe('over')
  })

  test.each([
    ['legal', 1, 0],
    ['illegal', 4, -4],
    ['lieutenant', 3, 1],
    ['captain', 4, 2],
    ['inspector', 5, 3],
  ])('P18: %s scores %i in the warehouse and %i in hand', (card, stored, held) => {
    const game = allPass(position({ deck: few, warehouses: [[card]], hands: [[], [card]] }))
    expect(game.view().result.scores).toEqual([stored, held, 0])
  })

  test('P18: equal totals share the win', () => {
    const game = position({ deck: few, warehouses: [['illegal'], ['legal'], ['captain']] })
    expect(allPass(game).view().result).toEqual({ scores: [4, 1, 4], places: [1, 3, 1] })
  })

  test('example 3: a warehouse of $21k and a hand of −$1k score $20k', () => {
    const warehouses = [[...many(5, 'legal'), ...many(3, 'illegal'), 'captain']]
    const hands = [['inspector', 'illegal', 'legal']]
    expect(allPass(position({ deck: few, warehouses, hands })).view().result.scores[0]).toBe(20)
  })

  test('in play a rival sees only how many cards there are, and at the end all of them', () => {
    const game = stopped(many(2, 'legal'), 'lieutenant', { deck: few, hand: ['illegal'] })
    game.play(0, 'offerNothing').play(1, 'inspect').play(1, 'turnOver', { index: 0 })
    expect(game.view(2)).toMatchObject({
      handSizes: [2, 0, 0],
      warehouseSizes: [2, 0, 0],
      shown: null,
    })
    expect(game.play(1, 'pass').play(2, 'pass').play(0, 'pass').view(2).shown[0]).toEqual({
      hand: pile('illegal', 'lieutenant'),
      warehouse: pile('legal', 'legal'),
    })
  })
})
