import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { areasOf, MUSCLE, PRICE, spareLieutenants, type Hireling } from './board'
import type { Range } from './schemas'
import type { PublicState } from './state'

/** F19: how many can be bought. */
export function lieutenantsForSale({ pieces, cash }: PublicState, seat: Seat): Range | null {
  const affordable = Math.floor(at(cash, seat) / PRICE.lieutenant)
  const max = Math.min(spareLieutenants(pieces, seat).length, affordable)
  return max > 0 ? { min: 1, max } : null
}

/** F20 */
export function muscleForHire(
  { pieces, cash }: PublicState,
  seat: Seat,
): { piece: number; price: number }[] {
  if (areasOf(pieces, seat).length === 0) return []
  return MUSCLE.flatMap((kind) =>
    pieces
      .filter((piece) => piece.kind === kind && piece.owner !== seat)
      .map(({ id, owner }) => ({ piece: id, price: PRICE[kind] * (owner === null ? 1 : 2) })),
  ).filter(({ price }) => price <= at(cash, seat))
}

/** F21: what may be paid. */
export function hirelingPrice(
  { hirelings, cash }: PublicState,
  seat: Seat,
  hireling: Hireling,
): Range | null {
  const job = hirelings[hireling]
  const min = job ? job.price + 1 : PRICE[hireling]
  if (job?.employer === seat || min > at(cash, seat)) return null
  return { min, max: job ? at(cash, seat) : min }
}
