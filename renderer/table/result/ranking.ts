import { at } from '#engine/core/at'
import type { Result, Seat } from '#engine/core/game'

/** The winner first. */
export function ranking({
  places,
  scores,
}: Result): { seat: Seat; place: number; score: number }[] {
  return places
    .map((place, seat) => ({ seat, place, score: at(scores, seat) }))
    .sort((a, b) => a.place - b.place)
}
