import { describe, expect, test } from 'vitest'
import { previewAttack, withLoss } from '#engine/games/family/planning/attacks'
import { hasTurnAhead, lostBossThisRound } from '#engine/games/family/planning/dry-run'
import { threatsTo } from '#engine/games/family/planning/exposure'
import { previewStation } from '#engine/games/family/planning/outlook'
import { EMPTY_PLAN, previewPlan } from '#engine/games/family/planning/plan'
import { mayGoUnpaid } from '#engine/games/family/planning/treasury'
import { action, employed, idleUntil, income, newGame, turn } from '../position'

const preview = (game, parts = {}, seat = 0) =>
  previewPlan(game.view(seat), { ...EMPTY_PLAN, ...parts })
const move = (kind, from, to) => ({ kind, from, to })
const kinds = (pieces) => pieces.map(({ kind, owner }) => `${kind} ${owner}`)

describe('a plan', () => {
  test('launders the most when nothing else is planned', () => {
    const { steps, launder, outlook } = preview(turn({ cash: [31, 15, 15] }))
    expect(steps).toEqual([{ type: 'launder', sum: 20 }])
    expect(launder).toEqual({ min: 0, max: 20, sum: 20, fee: 2 })
    expect(outlook).toMatchObject({ cash: 9, laundered: 20 })
  })

  test('is sent in the rules’ order, and launders what the purchases leave', () => {
    const game = turn({ board: { italy: ['L'] }, cash: [25, 15, 15], hands: [['vice4']] })
    const [red] = game.ids(null, null, 'r')
    const { steps, outlook } = preview(game, {
      moves: [move('redMuscle', 'committee', 'italy'), move('lieutenant', 'committee', 'central')],
      official: true,
      auditor: 5,
      muscle: [{ piece: red, price: 3 }],
      lieutenants: game.ids(0, null, 'L'),
    })
    expect(steps.map(({ type }) => type)).toEqual([
      'buyLieutenants',
      'hireMuscle',
      'hire',
      'bribeOfficial',
      'launder',
      'assign',
    ])
    // $25M less 2, 3, 5 and 3 is $12M, and the Auditor waives the fee. No area is a Vice base.
    expect(outlook).toMatchObject({ laundered: 8, cash: 4, income: 12 + 9, votes: 6 + 12 + 6 })
  })

  test('launders at least a tenth of $100M or more', () => {
    expect(preview(turn({ cash: [101, 15, 15] }), { launder: 0 }).launder.sum).toBe(11)
    expect(preview(turn({ cash: [99, 15, 15] }), { launder: 0 }).steps).toEqual([])
  })

  test('warns of Muscle left alone, and of having no vote', () => {
    const game = turn({ board: { italy: ['Lr'] } })
    const moves = [move('lieutenant', 'italy', 'central'), move('boss', 'committee', 'central')]
    const { deserters, outlook } = preview(game, { moves })
    expect(kinds(deserters)).toEqual(['redMuscle 0'])
    expect(outlook.votes).toBeNull()
  })

  test('says why no more can be added to a step', () => {
    const game = turn({ board: { italy: ['LLLLL'] }, cash: [4, 15, 15], liquidator: employed(0) })
    expect(preview(game).closed).toEqual({
      lieutenants: 'noneLost',
      liquidator: 'yours',
      auditor: 'tooDear',
      war: 'noTargets',
    })
    expect(preview(game, { official: true }).closed).toMatchObject({
      muscle: undefined,
      launder: 'tooLittle',
    })
    expect(preview(game.play(0, 'bribeOfficial')).closed.muscle).toBe('stepClosed')
    expect(preview(turn({ officials: [] })).closed).toMatchObject({
      muscle: 'offTheMap',
      official: 'noOfficials',
    })
  })
})

describe('a plan made in advance', () => {
  test('is possible from the start of the Action phase to the end of one’s turn', () => {
    const game = action()
    const ahead = () => [0, 1, 2, 'spectator'].map((viewer) => hasTurnAhead(game.view(viewer)))
    expect(ahead()).toEqual([true, true, true, false])
    game.play(0, 'chooseOrder', { go: 'last' }).play(1, 'endTurn')
    expect(ahead()).toEqual([true, false, true, false])
  })

  test('loses only the parts that a rival has spoilt, and never pays a new price', () => {
    const game = turn({ board: { italy: ['LLL', 'L'], east: ['', 'L'] } })
    const [blue] = game.ids(null, null, 'b')
    const moves = [move('lieutenant', 'italy', 'central'), move('lieutenant', 'east', 'central')]
    const parts = { muscle: [{ piece: blue, price: 1 }], liquidator: 3, official: true, moves }
    expect(preview(game, parts, 1).spoilt).toEqual([])

    game.play(0, 'hireMuscle', { piece: blue })
    game.play(0, 'hire', { hireling: 'liquidator', price: 3 })
    game.play(0, 'attack', { area: 'italy', rival: 1, losses: game.ids(0, 'italy', 'L') })
    const { spoilt, plan } = preview(game, parts, 1)
    expect(spoilt).toEqual([
      { step: 'muscle' },
      { step: 'liquidator' },
      { step: 'assign', move: moves[0] },
    ])
    expect(plan).toEqual({ ...EMPTY_PLAN, official: true, moves: [moves[1]] })
  })

  test('counts on a successor only in the round after the Boss was killed', () => {
    const game = turn({ board: { italy: ['L', 'BL'] }, liquidator: employed(0) })
    const spoilt = () => {
      const { view, events } = game.match.report(1)
      const plan = { ...EMPTY_PLAN, moves: [move('boss', 'committee', 'italy')] }
      return previewPlan(view, plan, lostBossThisRound(events, 1)).spoilt
    }
    game.play(0, 'liquidate', { victim: 1 })
    expect(spoilt()).toHaveLength(1)
    idleUntil(game, { round: 3, stage: 'chooseOrder' })
    expect(spoilt()).toEqual([])
  })
})

describe('an attack’s preview', () => {
  test('has the Muscle that goes with the only Lieutenant', () => {
    const game = turn({ board: { italy: ['Lr', 'L'] } })
    const losses = game.ids(0, 'italy', 'L')
    const attack = { type: 'attack', area: 'italy', rival: 1, losses }
    const { lost, deserters, outlook } = previewAttack(game.view(0), attack)
    expect(kinds(lost)).toEqual(['lieutenant 0', 'lieutenant 1', 'redMuscle 0'])
    expect(kinds(deserters)).toEqual(['redMuscle 0'])
    expect(outlook.income).toBe(0)
  })

  test('has the Muscle beside a liquidated Boss', () => {
    const game = turn({ board: { italy: ['', 'Bb'] }, liquidator: employed(0) })
    const { lost } = previewAttack(game.view(0), { type: 'liquidate', victim: 1 })
    expect(kinds(lost)).toEqual(['boss 1', 'blueMuscle 1'])
  })

  test('swaps a piece to give up, and adds one only while more is owed', () => {
    const game = turn({ board: { italy: ['BLLbb', 'LL'] } })
    const [first, second, blue, otherBlue] = game.ids(0, 'italy', 'LLbb')
    const pick = (losses, id) => withLoss(game.view().pieces, game.prompt(0).attacks[0], losses, id)
    expect(pick([first], second)).toEqual([second])
    expect(pick([blue, otherBlue], first)).toEqual([first])
    expect(pick([blue], otherBlue)).toEqual([blue, otherBlue])
  })
})

describe('exposure', () => {
  const threats = (board, rest) => threatsTo(turn({ board, ...rest }).view(), 0)

  test('counts the pieces that a rival must bring in', () => {
    const inItaly = (needs) => [{ area: 'italy', rival: 1, needs }]
    expect(threats({ italy: ['L', 'LL'] })).toEqual(inItaly(0))
    expect(threats({ italy: ['L', 'L'] })).toEqual(inItaly(1))
    expect(threats({ italy: ['L'], central: ['', 'LL'] })).toEqual(inItaly(1 + 1))
  })

  test('leaves out a strong stack, one out of reach, and a sheltered family', () => {
    expect(threats({ italy: ['LLL'], central: ['', 'LLLL'] })).toEqual([])
    expect(threats({ italy: ['L'], africa: ['', 'LLLL'] })).toEqual([])
    expect(threats({ italy: ['L', 'LL'] }, { sheltered: [0] })).toEqual([])
  })

  test('in set-up counts the pieces that will be in the Committee', () => {
    const game = newGame(3, { chairman: 1 })
    game.play(1, 'station', { area: 'italy' }).play(2, 'station', { area: 'italy' })
    expect(previewStation(game.view(0), 'italy').threats).toEqual([
      { area: 'italy', rival: 1, needs: 1 },
    ])
    expect(previewStation(game.view(0), 'britain')).toMatchObject({ threats: [], votes: 6 + 8 + 3 })
  })
})

test('a short treasury is warned of when the rivals’ secret cards could break it', () => {
  const layout = { board: { italy: ['L'], east: ['', 'L'] }, hands: [['vice10'], ['vice1']] }
  const warns = (treasury) => mayGoUnpaid(income({ ...layout, treasury }).view(0), [])
  // The areas pay $18M, and the best card that seat 1 could hold and play is Vice 9.
  expect([26, 27].map(warns)).toEqual([true, false])
})
