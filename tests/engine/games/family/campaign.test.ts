import { describe, expect, test } from 'vitest'
import { AREAS, BORDERS } from './box'
import { employed, idleUntil, turn } from './position'

const PLACES = [...AREAS, 'committee']

/** As in `draft(game, ['italy', 'BL', 'central'])`, for seat 0. */
const draft = (game, ...moves) => ({
  draft: moves.flatMap(([from, letters, to]) =>
    game.ids(0, from, letters).map((piece) => ({ piece, to })),
  ),
})
const assign = (game, ...moves) => game.play(0, 'assign', draft(game, ...moves))
const whyNotAssign = (game, ...moves) => game.refusal(0, 'assign', draft(game, ...moves))
const reach = (game, from, letters) =>
  PLACES.filter((to) => !whyNotAssign(game, [from, letters, to])).sort()

const raid = (game, seat, area, rival, losses) => [
  seat,
  'attack',
  { area, rival, losses: game.ids(seat, area, losses) },
]
const attack = (game, area, rival, losses = '') => game.play(...raid(game, 0, area, rival, losses))
const whyNotAttack = (game, area, rival, losses = '') =>
  game.refusal(...raid(game, 0, area, rival, losses))

describe('assigning', () => {
  test.each(AREAS)('F24: from %s a piece crosses one border, or goes to the Committee', (area) => {
    const game = turn({ board: { [area]: ['L'] } })
    expect(reach(game, area, 'L')).toEqual([...BORDERS[area], 'committee'].sort())
  })

  test("F24: from the Committee it is placed in one of its family's areas, and may move on", () => {
    const game = turn({ board: { italy: ['L'], africa: ['L'], committee: ['r'] } })
    expect(reach(game, 'committee', 'B')).toEqual(['africa', 'central', 'italy', 'west'])
    expect(reach(game, 'committee', 'r')).toEqual(['africa', 'central', 'italy', 'west'])
  })

  test('F24: one placing cannot take a piece from area to area through the Committee', () => {
    const game = turn({ board: { italy: ['L'], africa: ['L'] } })
    expect(whyNotAssign(game, ['italy', 'L', 'africa'])).toBe('outOfReach')
  })

  test('F24: the areas for placing are those held when the step began', () => {
    const game = turn({ board: { italy: ['L'] } })
    const leaves = ['italy', 'L', 'central']
    expect(whyNotAssign(game, leaves, ['committee', 'B', 'east'])).toBe('outOfReach')
    assign(game, leaves, ['committee', 'B', 'italy'])
    expect([game.at('italy')[0], game.at('central')[0]]).toEqual(['B', 'L'])
  })

  test('F24: each piece goes once, and the step is taken once', () => {
    const game = turn({ board: { italy: ['L'] } })
    const first = ['italy', 'L', 'central']
    expect(whyNotAssign(game, first, ['italy', 'L', 'committee'])).toBe('outOfReach')
    expect(whyNotAssign(assign(game, first), ['central', 'L', 'east'])).toBe('stepClosed')
  })

  test("F24: a piece just bought can be placed, but not a lost one, nor a rival's", () => {
    const game = turn({ board: { italy: ['L', 'L'] } })
    for (const piece of [...game.ids(0, null, 'L'), ...game.ids(1, 'italy', 'L')]) {
      expect(game.refusal(0, 'assign', { draft: [{ piece, to: 'central' }] })).toBe('notYourPiece')
    }
    assign(game.play(0, 'buyLieutenants', { count: 1 }), ['committee', 'L', 'italy'])
    expect(game.at('italy')).toEqual(['LL', 'L', ''])
  })
})

describe('returning to the map', () => {
  const exiled = (board) =>
    turn({ board: { committee: ['BLLr'], ...board }, liquidator: employed(1) })

  test('F25: the Boss may land in any area', () => {
    expect(reach(exiled(), 'committee', 'B')).toEqual(AREAS.toSorted())
  })

  test('F25: Lieutenants come only with him, and Muscle not at all', () => {
    expect(whyNotAssign(exiled(), ['committee', 'BLL', 'italy'])).toBeUndefined()
    expect(whyNotAssign(exiled(), ['committee', 'LL', 'italy'])).toBe('bossLeadsReturn')
    expect(whyNotAssign(exiled(), ['committee', 'BLr', 'italy'])).toBe('bossLeadsReturn')
  })

  test('F25: all land in one area, and each may then move', () => {
    const spread = (to) =>
      whyNotAssign(exiled(), ['committee', 'B', 'italy'], ['committee', 'L', to])
    expect(AREAS.filter(spread)).toEqual(['britain', 'africa'])
  })

  test('F25: there is no return while the Boss is dead', () => {
    const game = turn({
      board: { italy: ['', 'B'], committee: ['', 'L'] },
      liquidator: employed(0),
    })
    game.play(0, 'liquidate', { victim: 1 }).play(0, 'endTurn')
    const [piece] = game.ids(1, 'committee', 'L')
    expect(game.refusal(1, 'assign', { draft: [{ piece, to: 'italy' }] })).toBe('bossLeadsReturn')
  })

  test('F25: who returns cannot be attacked or liquidated until the next round', () => {
    const game = assign(exiled({ italy: ['', 'LLL'] }), ['committee', 'B', 'italy'])
    const refusals = () => [
      game.refusal(...raid(game, 1, 'italy', 0, '')),
      game.refusal(1, 'liquidate', { victim: 0 }),
    ]
    game.play(0, 'endTurn')
    expect(refusals()).toEqual(['cannotAttack', 'cannotLiquidate'])
    idleUntil(game, { round: 3, stage: 'turn', awaited: [1] })
    expect(refusals()).toEqual([undefined, undefined])
  })

  test('F25: who returns may attack at once', () => {
    const game = assign(exiled({ italy: ['', 'L'] }), ['committee', 'BL', 'italy'])
    expect(attack(game, 'italy', 1, 'L').at('italy')).toEqual(['B', '', ''])
  })

  test('F25: neither staying off the map nor an ordinary placing gives shelter', () => {
    expect(assign(exiled()).view().sheltered).toEqual([])
    const game = assign(exiled({ italy: ['L'] }), ['committee', 'B', 'italy'])
    expect(game.view().sheltered).toEqual([])
  })
})

describe('Muscle with no leader', () => {
  test.each([
    ['left behind in an area', ['italy', 'L', 'central'], 3],
    ['sent ahead', ['italy', 'r', 'central'], 3],
    ['left behind in the Committee', ['committee', 'B', 'italy'], 3],
    ['not so, if it follows', ['italy', 'Lr', 'central'], 2],
  ])('F26: is unemployed when the assign step ends: %s', (_, move, unemployed) => {
    const game = turn({ board: { italy: ['Lr', 'L'], committee: ['Bb'] } })
    expect(assign(game, move).unemployedMuscle).toBe(unemployed)
  })

  test('F26: once hired it waits for the assign step, and leaves if that is passed over', () => {
    const hired = () => {
      const game = turn({ board: { italy: ['BL', 'L'] } })
      return game.play(0, 'hireMuscle', { piece: game.ids(null, null, 'r')[0] })
    }
    const placed = assign(hired().play(0, 'launder', { sum: 1 }), ['committee', 'r', 'italy'])
    expect(placed.play(0, 'endTurn').at('italy')[0]).toBe('BLr')
    expect(hired().play(0, 'endTurn').unemployedMuscle).toBe(4)
    expect(attack(hired(), 'italy', 1, 'L').unemployedMuscle).toBe(4)
  })

  test('F26: leaves after an attack that cost its last Lieutenant', () => {
    const game = attack(turn({ board: { italy: ['Lr', 'L'] } }), 'italy', 1, 'L')
    expect([game.at('italy'), game.unemployedMuscle]).toEqual([['', '', ''], 4])
  })

  test.each([
    ['Br', ''],
    ['BLr', 'Lr'],
  ])('F26: after a liquidation, %s becomes "%s"', (before, after) => {
    const game = turn({ board: { italy: ['', before] }, liquidator: employed(0) })
    expect(game.play(0, 'liquidate', { victim: 1 }).at('italy')[1]).toBe(after)
  })
})

describe('attacks', () => {
  test.each([
    ['an equal', ['LL', 'Lr']],
    ['someone stronger', ['L', 'B']],
    ['anyone, with a lone Boss', ['B', 'L']],
    ['a rival who is not there', ['LL', '', 'L']],
  ])('F27: nobody attacks %s', (_, italy) => {
    expect(whyNotAttack(turn({ board: { italy } }), 'italy', 1)).toBe('cannotAttack')
  })

  test('F27: a Boss with one blue Muscle can attack, and so can a lead of one', () => {
    expect(whyNotAttack(turn({ board: { italy: ['Bb', 'Lb'] } }), 'italy', 1, 'b')).toBeUndefined()
  })

  test('F27: the defender loses Lieutenants and Muscle there, and the Boss flees', () => {
    const game = turn({ board: { italy: ['LLLL', 'BLb', 'L'], east: ['', 'L'] } })
    attack(game, 'italy', 1, 'L')
    expect(game.at('italy')).toEqual(['LLL', '', 'L'])
    expect([game.at('committee')[1], game.at('east')[1]]).toEqual(['B', 'L'])
    expect(game.play(0, 'endTurn').prompt(1).lieutenants).toEqual({ min: 1, max: 4 })
  })

  test('F27: one rival in each area, in as many areas as one likes, and again next round', () => {
    const game = turn({ board: { italy: ['LLL', 'B', 'B'], east: ['LL', 'L'] } })
    expect(whyNotAttack(attack(game, 'italy', 1), 'italy', 2)).toBe('cannotAttack')
    expect(whyNotAttack(game, 'east', 1, 'L')).toBeUndefined()
    expect(whyNotAttack(idleUntil(game, { round: 3, stage: 'turn' }), 'italy', 2)).toBeUndefined()
  })

  test.each([
    ['B', 0],
    ['Bb', 0],
    ['L', 1],
    ['Lb', 1],
    ['BL', 1],
    ['LL', 2],
    ['LLLr', 4],
  ])('F28: beating %s costs a strength of %i', (defenders, owed) => {
    const game = turn({ board: { italy: ['LLLLL', defenders] } })
    expect(game.prompt(0).attacks).toMatchObject([{ owed }])
  })

  test.each([
    ['', 'lossesTooSmall'],
    ['b', 'lossesTooSmall'],
    ['B', 'lossesNotThere'],
    ['bb', undefined],
    ['r', undefined],
    ['L', undefined],
    ['LLr', undefined],
  ])('F28: the attacker chooses which pieces pay for 2: "%s"', (losses, refusal) => {
    const game = turn({ board: { italy: ['BLLbbr', 'LL'] } })
    expect(whyNotAttack(game, 'italy', 1, losses)).toBe(refusal)
  })

  test('F28: a piece elsewhere cannot pay, nor one piece twice', () => {
    const game = turn({ board: { italy: ['LLb', 'LL'], east: ['L'] } })
    const [blue] = game.ids(0, 'italy', 'b')
    for (const losses of [game.ids(0, 'east', 'L'), [blue, blue]]) {
      expect(game.refusal(0, 'attack', { area: 'italy', rival: 1, losses })).toBe('lossesNotThere')
    }
  })

  test("F28: both sides' lost Muscle is unemployed again", () => {
    const game = attack(turn({ board: { italy: ['LLb', 'Lb'] } }), 'italy', 1, 'b')
    expect([game.at('italy')[0], game.unemployedMuscle]).toEqual(['LL', 4])
  })

  test('example 5: 6 beats 5, at the cost of one Lieutenant', () => {
    const game = turn({ board: { italy: ['LLL', 'Lrb'] } })
    expect(game.prompt(0).attacks).toMatchObject([{ strength: 6, rivalStrength: 5, owed: 2 }])
    expect(attack(game, 'italy', 1, 'L').at('italy')).toEqual(['LL', '', ''])
  })
})

describe('the Liquidator', () => {
  const armed = (board) => turn({ board, liquidator: employed(0, 9) })

  test('F29: kills a Boss in any area, and is then for hire at $3M', () => {
    const game = armed({ africa: ['', 'BLL', 'B'] }).play(0, 'liquidate', { victim: 1 })
    expect([game.at('africa'), game.at('committee')[1]]).toEqual([['', 'LL', 'B'], ''])
    expect(game.refusal(0, 'liquidate', { victim: 2 })).toBe('cannotLiquidate')
    expect(game.play(0, 'endTurn').prompt(1).liquidator).toEqual({ min: 3, max: 3 })
  })

  test("F29: spares a Boss in the Committee and his employer's, and obeys nobody else", () => {
    const game = armed({ italy: ['B', 'B'] })
    expect(game.prompt(0).liquidate).toEqual([1])
    expect(game.play(0, 'endTurn').refusal(1, 'liquidate', { victim: 0 })).toBe('cannotLiquidate')
  })

  test('F29: can be hired and sent in one turn, and that ends the assign step', () => {
    const game = turn({ board: { italy: ['L', 'B'] } })
    game.play(0, 'hire', { hireling: 'liquidator', price: 3 }).play(0, 'liquidate', { victim: 1 })
    expect(whyNotAssign(game)).toBe('stepClosed')
  })

  test('F29: comes between attacks, and can make one possible', () => {
    const game = attack(armed({ east: ['LL', 'L'], italy: ['LL', 'BL'] }), 'east', 1, 'L')
    expect(whyNotAttack(game, 'italy', 1, 'L')).toBe('cannotAttack')
    attack(game.play(0, 'liquidate', { victim: 1 }), 'italy', 1, 'L')
    expect(game.at('italy')).toEqual(['L', '', ''])
  })

  test.each([
    ['after', 0, 1],
    ['before', 1, 0],
  ])('F29: a victim who plays %s the killer has a successor next round', (_, killer, victim) => {
    const game = turn({ board: { italy: ['B', 'B'] }, liquidator: employed(killer) })
    idleUntil(game, { awaited: [killer] }).play(killer, 'liquidate', { victim })
    expect(idleUntil(game, { round: 3, stage: 'chooseOrder' }).at('committee')[victim]).toBe('')
    const { cash } = game
    game.play(0, 'chooseOrder', { go: 'last' })
    expect(game.at('committee')[0]).toBe('')
    idleUntil(game, { awaited: [victim] })
    expect([game.at('committee')[victim], game.cash]).toEqual(['B', cash])
    expect(idleUntil(game, { round: 5 }).told('successorArrived')).toHaveLength(1)
  })
})
