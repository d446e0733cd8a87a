import type { Event } from '#engine/games/family/schemas'
import type { Sound } from '#renderer/table/contract'

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  drew: 'card',
  floated: 'card',
  proposed: 'card',
  bribedOfficial: 'card',
  stationed: 'slide',
  assigned: 'slide',
  hiredMuscle: 'slide',
  voteCalled: 'gavel',
  splitPassed: 'gavel',
  splitFailed: 'gavel',
  lastRoundCalled: 'gavel',
  voted: 'stamp',
  judged: 'stamp',
  audited: 'whistle',
  income: 'coins',
  laundered: 'coins',
  gave: 'coins',
  agreed: 'coins',
  attacked: 'shot',
  liquidated: 'shot',
}

export function sound(event: Event): Sound | undefined {
  return SOUNDS[event.type]
}
