import { describe, expect, test } from 'vitest'
import { SEEDS, variety } from '../../position'
import { action, employed, idleUntil, turn } from './position'

const hire = (hireling, price) => ({ hireling, price })

describe('turns', () => {
  test.each([
    ['first', [2, 3, 0, 1]],
    ['last', [3, 0, 1, 2]],
  ])('F18: the Chairman goes %s, and turns go clockwise', (go, order) => {
    const game = action({ seats: 4, chairman: 2 })
    expect(game.refusal(0, 'chooseOrder', { go })).toBe('notAsked')
    game.play(2, 'chooseOrder', { go })
    for (const seat of order) {
      expect(game.view()).toMatchObject({ round: 2, awaited: [seat] })
      game.play(seat, 'endTurn')
    }
    expect(game.view().round).toBe(3)
  })

  const busy = () => turn({ cash: [50, 0, 0], board: { italy: ['LL', 'L'] } })
  const [blue, red] = busy().ids(null, null, 'br')
  const STEPS = [
    ['buyLieutenants', { count: 1 }],
    ['hireMuscle', { piece: blue }],
    ['hire', hire('liquidator', 3)],
    ['hire', hire('auditor', 5)],
    ['bribeOfficial', {}],
    ['launder', { sum: 5 }],
    ['assign', { draft: [] }],
    ['attack', { area: 'italy', rival: 1, losses: busy().ids(0, 'italy', 'L') }],
  ]

  test('F18: every step can be taken in one turn, under one prompt', () => {
    const game = busy()
    const { id } = game.prompt(0)
    for (const step of STEPS) expect(game.play(0, ...step).prompt(0).id).toBe(id)
    expect(game.cash[0]).toBe(50 - 2 - 1 - 3 - 5 - 3 - 5)
  })

  test.each(STEPS)('F18: %s %j can come first, and closes the steps before it', (type, fields) => {
    const index = STEPS.findIndex((step) => step[1] === fields)
    const game = busy().play(0, type, fields)
    const refusals = STEPS.map((step) => game.refusal(0, ...step))
    expect(refusals.slice(0, index)).toEqual(Array(index).fill('stepClosed'))
    expect(refusals.slice(index + 1).filter(Boolean)).toEqual([])
  })

  test('F19: lost Lieutenants cost $2M each, and arrive in the Committee', () => {
    const game = turn({ board: { italy: ['LL'] } })
    expect(game.refusal(0, 'buyLieutenants', { count: 4 })).toBe('notForHire')
    expect(game.refusal(0, 'buyLieutenants', { count: 0 })).toBe('notForHire')
    game.play(0, 'buyLieutenants', { count: 3 })
    expect(game.at('committee')[0]).toBe('BLLL')
    expect(game.view()).toMatchObject({ cash: [9, 15, 15], treasury: 455 + 6 })
  })

  test('F19: nobody buys more than they can pay for', () => {
    expect(turn({ cash: [5, 0, 0] }).prompt(0).lieutenants).toEqual({ min: 1, max: 2 })
  })

  test('F20: blue Muscle costs $1M and red $3M, and they arrive in the Committee', () => {
    const game = busy()
    expect(game.play(0, 'hireMuscle', { piece: blue }).cash[0]).toBe(49)
    expect(game.play(0, 'hireMuscle', { piece: red }).cash[0]).toBe(46)
    expect(game.at('committee')[0]).toBe('Bbr')
    expect(game.refusal(0, 'hireMuscle', { piece: red })).toBe('notForHire')
  })

  test("F20: a rival's Muscle costs double, paid to the treasury, and leaves where it stood", () => {
    const game = turn({ board: { italy: ['L'], east: ['', 'Lb'], committee: ['', '', 'r'] } })
    expect(game.play(0, 'hireMuscle', { piece: blue }).cash).toEqual([13, 15, 15])
    expect(game.play(0, 'hireMuscle', { piece: red }).cash).toEqual([7, 15, 15])
    expect(game.at('east')).toEqual(['', 'L', ''])
    expect(game.at('committee')).toEqual(['Bbr', 'B', 'B'])
  })

  test('F20: Muscle is not hired from no area, nor on credit, and a Lieutenant never is', () => {
    expect(turn().refusal(0, 'hireMuscle', { piece: blue })).toBe('notForHire')
    const game = turn({ cash: [2, 0, 0], board: { italy: ['B', 'L'] } })
    expect(game.refusal(0, 'hireMuscle', { piece: red })).toBe('notForHire')
    const [piece] = game.ids(1, 'italy', 'L')
    expect(game.refusal(0, 'hireMuscle', { piece })).toBe('notForHire')
  })
})

describe.each([
  ['liquidator', 3],
  ['auditor', 5],
])('the %s', (hireling, price) => {
  test(`F21: costs exactly $${price}M while unemployed, and stays from round to round`, () => {
    const game = turn()
    expect(game.refusal(0, 'hire', hire(hireling, price - 1))).toBe('sumOutOfRange')
    expect(game.refusal(0, 'hire', hire(hireling, price + 1))).toBe('sumOutOfRange')
    expect(game.play(0, 'hire', hire(hireling, price)).cash[0]).toBe(15 - price)
    idleUntil(game, { round: 4, stage: 'turn' })
    expect(game.view().hirelings[hireling]).toEqual(employed(0, price))
    expect(game.refusal(0, 'hire', hire(hireling, price + 1))).toBe('notForHire')
  })

  test('F21: is hired away for any sum above the last, which goes to the treasury', () => {
    const game = turn({ [hireling]: employed(2, 7) })
    expect(game.prompt(0)[hireling]).toEqual({ min: 8, max: 15 })
    expect(game.refusal(0, 'hire', hire(hireling, 7))).toBe('sumOutOfRange')
    game.play(0, 'hire', hire(hireling, 14)).play(0, 'endTurn')
    expect(game.view()).toMatchObject({ cash: [1, 15, 15], treasury: 455 + 14 })
    expect(game.prompt(1)[hireling]).toEqual({ min: 15, max: 15 })
  })
})

describe('Officials', () => {
  test('F22: $3M buys the top card, unseen by the rest, once a turn', () => {
    const game = turn({ officials: ['official8', 'official2'] }).play(0, 'bribeOfficial')
    expect(game.view(0)).toMatchObject({ hand: ['official8'], cash: [12, 15, 15] })
    expect(game.told('bribedOfficial', 1)).toMatchObject([{ card: null }])
    expect(game.refusal(0, 'bribeOfficial')).toBe('stepClosed')
    expect(turn({ cash: [2, 0, 0] }).refusal(0, 'bribeOfficial')).toBe('notForHire')
  })

  test('F22: an empty deck is rebuilt from the shuffled discards', () => {
    const views = SEEDS.map((seed) => {
      const game = turn({ officials: [], discards: ['official1', 'official2', 'official3'], seed })
      return game.play(0, 'bribeOfficial').view(0)
    })
    expect(views[0].decks).toMatchObject({ officials: 2, discards: [] })
    expect(variety(views.flatMap(({ hand }) => hand))).toHaveLength(3)
  })

  test('F22: the discards stay out while the deck has a card', () => {
    const game = turn({ officials: ['official8'], discards: ['official1'] })
    expect(game.play(0, 'bribeOfficial').view().decks.discards).toEqual(['official1'])
  })

  test('F22: with no discards either, there is nobody to bribe', () => {
    expect(turn({ officials: [] }).refusal(0, 'bribeOfficial')).toBe('notForHire')
  })
})

describe('laundering', () => {
  const holding = (cash, layout) => turn({ cash: [cash, 15, 15], ...layout })

  test('example 3: $31M launders up to $20M, pays $2M and keeps $9M', () => {
    const game = holding(31)
    expect(game.refusal(0, 'launder', { sum: 21 })).toBe('sumOutOfRange')
    expect(game.play(0, 'launder', { sum: 20 }).view()).toMatchObject({
      laundered: [20, 0, 0],
      cash: [9, 15, 15],
      treasury: 439 + 22,
    })
  })

  test.each([
    [1, null],
    [2, { min: 1, max: 1 }],
    [99, { min: 1, max: 66 }],
    [100, { min: 10, max: 66 }],
    [101, { min: 11, max: 67 }],
  ])('F23: with $%iM the sum can be %j', (cash, range) => {
    expect(holding(cash).prompt(0).launder).toEqual(range)
  })

  test.each([
    [1, 1],
    [10, 1],
    [11, 2],
  ])('F23: the fee on $%iM is $%iM', (sum, fee) => {
    expect(holding(30).play(0, 'launder', { sum }).cash[0]).toBe(30 - sum - fee)
  })

  test("F21, F23: the Auditor's employer alone pays no fee, and keeps him", () => {
    const game = holding(15).play(0, 'hire', hire('auditor', 5)).play(0, 'launder', { sum: 6 })
    game.play(0, 'endTurn').play(1, 'launder', { sum: 6 })
    expect(game.view()).toMatchObject({ cash: [4, 8, 15], hirelings: { auditor: employed(0) } })
  })

  test('F23: it is done once a turn, adds up, and cannot be spent', () => {
    const game = holding(3, { laundered: [40, 0, 0] }).play(0, 'launder', { sum: 1 })
    expect(game.refusal(0, 'launder', { sum: 1 })).toBe('stepClosed')
    expect(game.refusal(0, 'give', { to: 1, sum: 2 })).toBe('sumOutOfRange')
    expect(game.view().laundered[0]).toBe(41)
  })

  test('F23: with $100M no later step, nor the end of the turn, comes before laundering', () => {
    const game = holding(100, { board: { italy: ['LL', 'B'] }, liquidator: employed(0) })
    const later = [
      ['assign', { draft: [] }],
      ['attack', { area: 'italy', rival: 1, losses: [] }],
      ['liquidate', { victim: 1 }],
      ['endTurn'],
    ]
    const refusals = () => later.map((step) => game.refusal(0, ...step))
    expect(refusals()).toEqual(Array(4).fill('mustLaunder'))
    expect(game.refusal(0, 'launder', { sum: 9 })).toBe('sumOutOfRange')
    game.play(0, 'launder', { sum: 10 })
    expect(refusals().filter(Boolean)).toEqual([])
  })

  test('F23: it is the cash on reaching the step that counts', () => {
    expect(holding(102).play(0, 'bribeOfficial').refusal(0, 'endTurn')).toBeUndefined()
    expect(holding(103).play(0, 'bribeOfficial').refusal(0, 'endTurn')).toBe('mustLaunder')
    const gift = { to: 0, sum: 1 }
    expect(holding(99).play(1, 'give', gift).refusal(0, 'endTurn')).toBe('mustLaunder')
    const past = holding(99).play(0, 'assign', { draft: [] })
    expect(past.play(1, 'give', gift).refusal(0, 'endTurn')).toBeUndefined()
  })

  test('F23: a tenth is enough, even if $100M or more is left', () => {
    expect(holding(200).play(0, 'launder', { sum: 20 }).refusal(0, 'endTurn')).toBeUndefined()
  })
})
