import { at } from '#engine/core/at'
import { placesBy, type Result, type Seat } from '#engine/core/game'
import { STEPS } from './board'
import { launderingRange } from './laundering'
import type { State, PublicState } from './state'

/** F35 */
export function standings({ laundered, cash }: PublicState): Result {
  const compare = (a: Seat, b: Seat): number =>
    at(laundered, a) - at(laundered, b) || at(cash, a) - at(cash, b)
  return { scores: [...laundered], places: placesBy(cash.length, compare) }
}

export function result(state: State): Result | undefined {
  return state.stage.name === 'over' ? standings(state) : undefined
}

function mayStillLaunder({ stage, round, rounds }: State, seat: Seat): boolean {
  if (stage.name !== 'turn' || round < rounds) return stage.name !== 'over'
  if (seat === stage.seat) return STEPS.indexOf(stage.step) <= STEPS.indexOf('launder')
  return stage.order.indexOf(seat) > stage.order.indexOf(stage.seat)
}

/** Laundered money, and what one more laundering could add, so the chart ends at the scores. */
export function fortunes(state: State): number[] {
  return state.laundered.map(
    (sum, seat) =>
      sum + (mayStillLaunder(state, seat) ? launderingRange(at(state.cash, seat)).max : 0),
  )
}
