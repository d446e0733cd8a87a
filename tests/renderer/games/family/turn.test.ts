import { expect, test } from 'vitest'
import { STEPS } from '#engine/games/family/board'
import { warnings } from '#renderer/games/family/panel/warnings'
import { stepState } from '#renderer/games/family/turn/steps'
import { employed, turn } from '#tests/engine/games/family/position'
import { english } from './speakers'

function tiles(game) {
  const view = game.view(0)
  const shown = (step) => {
    const { brief, why } = stepState(view, view.prompt, step)
    return [step, why ? english(why) : brief]
  }
  return Object.fromEntries(STEPS.map(shown))
}

const warned = (game, move, draft = []) => warnings(game.view(0), move, draft).map(english)

test('an open step shows its price, and a shut one says why', () => {
  const game = turn({ board: { italy: ['LLLLL'] }, cash: [4, 15, 15], liquidator: employed(0) })
  expect(tiles(game)).toEqual({
    lieutenants: 'You have lost no Lieutenant.',
    muscle: '$1M+',
    liquidator: 'Already on your payroll.',
    auditor: 'You do not have the cash.',
    official: '$3M',
    launder: '≤$2M',
    assign: '',
    war: 'You have no weaker rival within reach. Moving may change that.',
  })
})

test('a later step closes the earlier ones', () => {
  const game = turn({ board: { italy: ['L'] } }).play(0, 'bribeOfficial')
  expect(tiles(game)).toMatchObject({
    muscle: 'This step is over for this turn.',
    launder: '≤$8M',
  })
})

test('forced laundering shuts the steps after it', () => {
  const first = 'With $100M or more you must launder first.'
  const game = turn({ board: { italy: ['LL', 'L'] }, cash: [100, 15, 15] })
  expect(tiles(game)).toMatchObject({ launder: '≤$66M', assign: first, war: first })
})

test('passing over laundering is warned of, and buying before it is not', () => {
  const game = turn({ board: { italy: ['L'] } })
  const warning = 'You have not laundered. You could still launder up to $10M, but not after this.'
  expect(warned(game, { type: 'endTurn' })).toEqual([warning])
  expect(warned(game, { type: 'assign', draft: [] })).toEqual([warning])
  expect(warned(game, { type: 'bribeOfficial' })).toEqual([])
  expect(warned(game.play(0, 'launder', { sum: 1 }), { type: 'endTurn' })).toEqual([])
})

test('ending a turn with moves still in draft is warned of', () => {
  const game = turn({ board: { italy: ['L'] } }).play(0, 'launder', { sum: 1 })
  expect(warned(game, { type: 'endTurn' }, [{ piece: 0, to: 'italy' }])).toEqual([
    'The moves on the map are not confirmed, and will not be made.',
  ])
})

test('only a blow at the payer breaks a promise of peace', () => {
  const deals = [{ payer: 1, promiser: 0, sum: 4, promise: 'peace' }]
  const game = turn({ board: { italy: ['L', 'B', 'B'] }, cash: [0, 15, 15], deals })
  expect(warned(game, { type: 'liquidate', victim: 2 })).toEqual([])
  expect(warned(game, { type: 'liquidate', victim: 1 })).toEqual([
    'You have promised to leave Bea in peace this round. Everyone will be told, and it stays on your record.',
  ])
})
