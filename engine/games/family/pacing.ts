import type { Level } from '#engine/core/bot'
import type { Event } from './schemas'

/**
 * In milliseconds: an event's scene at leisure, and when the next move is waiting. The second can be
 * short where the result stays in sight, in the panel or in the summary of a turn.
 */
const TIMES: Record<Event['type'], readonly [full: number, least: number]> = {
  began: [1600, 1200],
  houseRule: [1600, 1200],
  dealt: [0, 0],
  stationed: [400, 400],
  stoppedStationing: [400, 400],
  roundBegan: [1500, 800],
  phaseBegan: [600, 0],
  drew: [700, 0],
  noSplit: [1400, 1000],
  floated: [2000, 400],
  proposed: [2000, 400],
  voteCalled: [600, 0],
  voted: [900, 350],
  splitPassed: [1600, 700],
  splitFailed: [1800, 800],
  audited: [2200, 1200],
  heldAuditor: [700, 300],
  income: [3500, 1800],
  racketsSpent: [0, 0],
  orderChosen: [700, 0],
  turnBegan: [1500, 400],
  successorArrived: [1000, 100],
  boughtLieutenants: [700, 100],
  hiredMuscle: [700, 50],
  hired: [1000, 150],
  bribedOfficial: [700, 100],
  laundered: [1000, 250],
  assigned: [1300, 450],
  muscleLeft: [600, 100],
  attacked: [2000, 450],
  liquidated: [2200, 900],
  gave: [1000, 800],
  offered: [0, 0],
  offerEnded: [0, 0],
  agreed: [1500, 900],
  judged: [1200, 500],
  voided: [1000, 500],
  lastRoundAsked: [0, 0],
  lastRoundCalled: [2500, 2000],
  ended: [1500, 1500],
}

export function readingTime({ type }: Event): number {
  return TIMES[type][0]
}

export function leastReadingTime({ type }: Event): number {
  return TIMES[type][1]
}

const TURN_STEPS: readonly Event['type'][] = [
  'successorArrived',
  'boughtLieutenants',
  'hiredMuscle',
  'hired',
  'bribedOfficial',
  'laundered',
  'assigned',
  'muscleLeft',
  'attacked',
  'liquidated',
]

export function isTurnStep({ type }: Event): boolean {
  return TURN_STEPS.includes(type)
}

/** A round asks the bots some fifteen times, and only `hard` thinks for long. */
export function botPause(level: Level): number {
  return level === 'hard' ? 1000 : 350
}
