import { at } from '#engine/core/at'
import { placesBy, type Result } from '#engine/core/game'
import { IN_HAND, IN_WAREHOUSE, worth } from './cards'
import type { Holdings } from './schemas'
import type { State } from './state'

/** P18 */
export function score({ hand, warehouse }: Holdings): number {
  return worth(warehouse, IN_WAREHOUSE) + worth(hand, IN_HAND)
}

export function fortunes(state: State): number[] {
  return state.players.map(score)
}

export function result(state: State): Result | undefined {
  if (state.phase.name !== 'over') return undefined
  const scores = fortunes(state)
  return { scores, places: placesBy(scores.length, (a, b) => at(scores, a) - at(scores, b)) }
}
