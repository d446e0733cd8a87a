import type { InjectionKey, Ref } from 'vue'
import { at } from '#engine/core/at'
import type { Feeling } from '#engine/core/feelings'
import type { Seat } from '#engine/core/game'

// Circle, square, triangle, diamond, star, cross, shield and hourglass, on a grid of 24.
const SHAPES = [
  'M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0',
  'M3.5 3.5h17v17h-17z',
  'M12 2l11 19H1z',
  'M12 1l11 11-11 11L1 12z',
  'M12 1l3.4 7.1 7.6 1-5.6 5.4 1.4 7.7L12 18.5l-6.8 3.7 1.4-7.7L1 9.1l7.6-1z',
  'M8 2h8v6h6v8h-6v6H8v-6H2V8h6z',
  'M3 3h18v10l-9 9-9-9z',
  'M3 2h18l-6 10 6 10H3l6-10z',
]

/** Provided by a replay, which looks through any seat's eyes. */
export const NOBODY_IS_YOU: InjectionKey<boolean> = Symbol('nobody is you')

/** Provided by a table in play: how the bot in each seat feels about the viewer. */
export const SEAT_FEELINGS: InjectionKey<Readonly<Ref<(Feeling | undefined)[]>>> =
  Symbol('feelings')

export function seatColour(seat: Seat): string {
  return `var(--seat-${seat % SHAPES.length})`
}

/** An SVG path, so that no seat is told by its colour alone. */
export function seatShape(seat: Seat): string {
  return at(SHAPES, seat % SHAPES.length)
}
