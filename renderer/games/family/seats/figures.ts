import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { HIRELINGS, type Hireling } from '#engine/games/family/board'
import type { View } from '#engine/games/family/schemas'

export interface SeatFigures {
  cash: number
  laundered: number
  rackets: number
  officials: number
  kept: number
  broken: number
  hirelings: Hireling[]
  /** Has laundered most, alone or with others. Nobody leads before anyone has laundered. */
  leads: boolean
  chairs: boolean
  sheltered: boolean
}

/** All that lies open about one seat, apart from its pieces. */
export function figuresOf(view: View, seat: Seat): SeatFigures {
  return {
    cash: at(view.cash, seat),
    laundered: at(view.laundered, seat),
    ...at(view.handSizes, seat),
    ...at(view.records, seat),
    hirelings: HIRELINGS.filter((job) => view.hirelings[job]?.employer === seat),
    leads: at(view.laundered, seat) === Math.max(1, ...view.laundered),
    chairs: view.chairman === seat,
    sheltered: view.sheltered.includes(seat),
  }
}
