import { describe, expect, test } from 'vitest'
import { SEEDS, variety } from '../../position'
import { inspected, many, pile, position, stopped } from './position'

const CARGO = ['illegal', 'legal']
const cardsOf = (game, seat) => game.view('open').shown[seat]

/** Seat 0 has shipped, and its rivals hold these cards. */
const shipped = (rivals, seed) =>
  position({ seats: rivals.length + 1, hands: [CARGO, ...rivals], seed }).play(0, 'ship', {
    cards: CARGO,
  })

describe('shipping', () => {
  test.each([
    [1, 'convoySize'],
    [2, undefined],
    [4, undefined],
    [5, 'convoySize'],
  ])('P5: a convoy takes 2 to 4 cards (%i)', (size, refusal) => {
    const game = position({ hands: [many(6, 'legal')] })
    expect(game.refusal(0, 'ship', { cards: many(size, 'legal') })).toBe(refusal)
  })

  test('P5: any cards of the hand may go, and only those', () => {
    const game = position({ hands: [['captain', 'inspector', 'legal']], warehouses: [['legal']] })
    expect(game.refusal(0, 'ship', { cards: ['legal', 'legal'] })).toBe('cardsNotHeld')
    game.play(0, 'ship', { cards: ['inspector', 'captain'] })
    expect(game.view(0)).toMatchObject({
      hand: pile('legal'),
      convoy: { cards: ['captain', 'inspector'] },
    })
    expect(game.view(1).convoy).toEqual({ turned: [null, null], cards: null, stop: null })
  })

  test('P5: the convoy is shuffled', () => {
    const firsts = SEEDS.map((seed) => shipped([[], []], seed).state.phase.convoy[0])
    expect(variety(firsts)).toEqual(['illegal', 'legal'])
  })

  test('P6: every rival is asked at once, with or without a controller', () => {
    const game = shipped([['captain'], ['legal']])
    expect(game.view().awaited).toEqual([1, 2])
    expect(game.prompt(2)).toMatchObject({ kind: 'checkpoint', controllers: [] })
    expect(game.refusal(2, 'throw', { controller: 'captain' })).toBe('cardsNotHeld')
    expect(game.refusal(0, 'wave')).toBe('notAsked')
  })

  test('P6: others see who has answered, and not how', () => {
    const threw = shipped([['captain'], []]).play(1, 'throw', { controller: 'captain' })
    const waved = shipped([['captain'], []]).play(1, 'wave')
    expect(threw.view().awaited).toEqual([2])
    expect(threw.knownTo(0, 2, 'spectator')).toEqual(waved.knownTo(0, 2, 'spectator'))
  })

  test('P6: a choice can be changed until the last is in, and nobody else can tell', () => {
    const game = shipped([['captain'], []])
    const { id } = game.prompt(1)
    const known = game.play(1, 'throw', { controller: 'captain' }).knownTo(0, 2, 'spectator')
    expect(game.play(1, 'wave').knownTo(0, 2, 'spectator')).toEqual(known)
    expect(game.prompt(1)).toMatchObject({ id, chosen: 'wave' })
    expect(game.play(2, 'wave').told('wavedThrough')).toHaveLength(1)
    expect(game.refusal(1, 'throw', { controller: 'captain' })).toBe('notAsked')
  })

  test.each([
    ['lieutenant', 'captain'],
    ['captain', 'inspector'],
    ['lieutenant', 'inspector'],
  ])('P7: a %s is outranked by a %s, and returns to its hand', (low, high) => {
    const game = shipped([[low], [high]])
    game.play(1, 'throw', { controller: low }).play(2, 'throw', { controller: high })
    expect(game.told('stopped')).toMatchObject([
      { officer: 2, controller: high, thrown: [null, low, high], byLot: false },
    ])
    expect(game.view().handSizes).toEqual([0, 1, 0])
  })

  test('P7: among equals the officer is drawn by lot, whoever was quicker', () => {
    const officer = (seed, order) => {
      const game = shipped([['captain'], ['lieutenant'], ['captain']], seed)
      game.play(2, 'throw', { controller: 'lieutenant' })
      for (const seat of order) game.play(seat, 'throw', { controller: 'captain' })
      return game.view().convoy.stop.officer
    }
    const officers = SEEDS.map((seed) => officer(seed, [1, 3]))
    expect(variety(officers)).toEqual([1, 3])
    expect(SEEDS.map((seed) => officer(seed, [3, 1]))).toEqual(officers)
  })

  test('P8: a convoy that nobody stops goes to the warehouse unseen', () => {
    const game = shipped([['captain'], []]).play(1, 'wave')
    expect(game.play(2, 'wave').view(0)).toMatchObject({ warehouse: pile(...CARGO), turn: 1 })
    expect(game.told('wavedThrough', 1)).toMatchObject([{ size: 2, cards: null }])
  })
})

describe('bribing', () => {
  const caught = () => stopped(CARGO, 'captain', { hand: ['illegal'], warehouse: ['inspector'] })
  const bribe = { hand: ['illegal'], warehouse: ['inspector'] }

  test('P9: the shipper speaks first, and the table sees each card and where it is from', () => {
    const game = caught()
    expect(game.refusal(1, 'inspect')).toBe('notAsked')
    expect(game.play(0, 'offer', bribe).view().convoy.stop.offer).toEqual(bribe)
  })

  test.each([
    ['no card', [], [], 'emptyBribe'],
    ['a card of the convoy', ['legal'], [], 'cardsNotHeld'],
    ['one card twice', ['illegal', 'illegal'], [], 'cardsNotHeld'],
    ['a card from the wrong place', [], ['illegal'], 'cardsNotHeld'],
  ])('P9: %s is no bribe', (_, hand, warehouse, refusal) => {
    expect(caught().refusal(0, 'offer', { hand, warehouse })).toBe(refusal)
  })

  test('P10: only the officer accepts, and only what has been offered', () => {
    expect(caught().play(0, 'offer', bribe).refusal(2, 'accept')).toBe('notAsked')
    expect(caught().play(0, 'offerNothing').refusal(1, 'accept')).toBe('nothingOffered')
  })

  test.each([
    [0, 'priceOutOfRange'],
    [1, undefined],
    [99, undefined],
    [100, 'priceOutOfRange'],
  ])('P10: a price runs from $1k to $99k, even when nothing was offered (%i)', (price, refusal) => {
    expect(caught().play(0, 'offerNothing').refusal(1, 'namePrice', { price })).toBe(refusal)
  })

  test('P10: a price refuses the standing offer, and binds nobody', () => {
    const game = caught().play(0, 'offer', bribe).play(1, 'namePrice', { price: 50 })
    expect(game.view()).toMatchObject({ awaited: [0], convoy: { stop: { offer: null } } })
    expect(game.refusal(0, 'offer', { hand: ['illegal'], warehouse: [] })).toBeUndefined()
    expect(game.play(0, 'offerNothing').refusal(1, 'accept')).toBe('nothingOffered')
  })

  test('P10: after the third answer the officer must accept or inspect', () => {
    const game = caught().play(0, 'offerNothing').play(1, 'namePrice', { price: 9 })
    game.play(0, 'offerNothing').play(1, 'namePrice', { price: 9 }).play(0, 'offer', bribe)
    expect(game.refusal(1, 'namePrice', { price: 9 })).toBe('noMoreHaggling')
    expect([game.refusal(1, 'accept'), game.refusal(1, 'inspect')]).toEqual([undefined, undefined])
  })

  test('P10: bargaining ends when the inspection starts', () => {
    const game = caught().play(0, 'offer', bribe).play(1, 'inspect')
    expect(game.refusal(1, 'accept')).toBe('notAsked')
    expect(game.refusal(0, 'offer', bribe)).toBe('notAsked')
  })

  test('P11: the officer stores the bribe and keeps the controller, and the convoy goes unseen', () => {
    const game = caught().play(0, 'offer', bribe).play(1, 'accept')
    expect(cardsOf(game, 0)).toEqual({ hand: pile(), warehouse: pile(...CARGO) })
    expect(cardsOf(game, 1)).toEqual({
      hand: pile('captain'),
      warehouse: pile('illegal', 'inspector'),
    })
    expect(game.told('bribed', 1)).toMatchObject([{ cards: null }])
    expect(game.view().awaited).toEqual([1])
  })

  test('P11: the cards of an offer that is not accepted stay where they were', () => {
    const game = caught().play(0, 'offer', bribe).play(1, 'inspect')
    game.play(1, 'turnOver', { index: 0 })
    expect(cardsOf(game, 0)).toEqual({ hand: pile('illegal'), warehouse: pile('inspector') })
  })
})

describe('inspecting', () => {
  test('P12: the officer chooses each card, and cannot stop early', () => {
    const game = inspected(['illegal', 'illegal', 'legal'], 'captain', 2)
    expect(game.view().convoy.turned).toEqual([null, null, 'legal'])
    expect(game.prompt(1)).toMatchObject({ kind: 'inspection', faceDown: [0, 1], left: 1 })
    expect(game.refusal(1, 'turnOver', { index: 2 })).toBe('notFaceDown')
    expect(game.refusal(1, 'turnOver', { index: 3 })).toBe('notFaceDown')
    expect(game.refusal(1, 'wave')).toBe('notAsked')
  })

  test('P12: cards not turned stay hidden, but an officer who seizes them knows them', () => {
    expect(inspected(CARGO, 'lieutenant', 1).told('cleared', 1)).toMatchObject([
      { turned: [null, 'legal'], cards: null },
    ])
    const game = inspected(CARGO, 'lieutenant', 0)
    expect(game.told('seized', 2)).toMatchObject([{ turned: ['illegal', null], cards: null }])
    expect(game.told('seized', 1)).toMatchObject([{ cards: ['legal', 'illegal'] }])
  })

  test("P13: an illegal good sends convoy and controller to the officer's warehouse", () => {
    const game = inspected(CARGO, 'inspector', 0)
    expect(cardsOf(game, 0)).toEqual({ hand: pile(), warehouse: pile() })
    expect(cardsOf(game, 1)).toEqual({ hand: pile(), warehouse: pile(...CARGO, 'inspector') })
    expect(game.view()).toMatchObject({ turn: 1, convoy: null })
  })

  test.each([
    ['lieutenant', [0]],
    ['captain', [0, 1]],
    ['inspector', [0, 1, 2]],
  ])('P14: a %s fails on finding legal goods in crates %j', (controller, crates) => {
    const game = inspected([...many(3, 'legal'), 'illegal'], controller, ...crates)
    expect(game.told('cleared')).toMatchObject([{ informant: false }])
  })

  test('P14: an Inspector fails on having turned a whole convoy of two', () => {
    expect(inspected(many(2, 'legal'), 'inspector', 0, 1).told('cleared')).toHaveLength(1)
  })

  test.each(['lieutenant', 'captain', 'inspector'])('P14: a %s informs at once', (informant) => {
    const game = inspected([informant, 'illegal'], 'inspector', 0)
    expect(game.told('cleared')).toMatchObject([{ informant: true }])
  })

  test('P14: an informant who is not turned over is seized with the rest', () => {
    const game = inspected(['inspector', 'illegal'], 'lieutenant', 1)
    expect(cardsOf(game, 1).warehouse).toEqual(pile('inspector', 'illegal', 'lieutenant'))
  })

  test("P15: the shipper stores the convoy, and takes the officer's controller into hand", () => {
    const game = inspected(CARGO, 'lieutenant', 1)
    expect(cardsOf(game, 0)).toEqual({ hand: pile('lieutenant'), warehouse: pile(...CARGO) })
    expect(cardsOf(game, 1)).toEqual({ hand: pile(), warehouse: pile() })
    expect(game.view().turn).toBe(1)
  })

  test('example 1: a Captain seizes $9k of cargo, and is worth $4k more', () => {
    const game = inspected(['illegal', 'illegal', 'legal'], 'captain', 2, 0)
    expect(game.match.fortunes).toEqual([0, 9 + 4, 0])
  })

  test("example 2: an informant brings in $11k, and the officer's Inspector", () => {
    const game = inspected(['illegal', 'illegal', 'lieutenant'], 'inspector', 2)
    expect(cardsOf(game, 0).hand).toEqual(pile('inspector'))
    expect(game.match.fortunes).toEqual([11 + 3, 0, 0])
  })
})
