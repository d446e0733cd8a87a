import type { Seat } from '#engine/core/game'
import { areaTakings } from '#engine/games/family/income'
import type { Piece } from '#engine/games/family/schemas'

/** What all its areas would pay a family, with the pieces standing so. */
export function groundIncome(pieces: readonly Piece[], seat: Seat): number {
  return areaTakings(pieces, seat).reduce((sum, { share, remainder }) => sum + share + remainder, 0)
}
