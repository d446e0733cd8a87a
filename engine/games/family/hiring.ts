import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { allMuscle, isMuscle, isOnTheMap, PRICE, spareLieutenants, type Hireling } from './board'
import type { Range } from './schemas'
import type { PublicState } from './state'

/** F19: how many can be bought. */
export function lieutenantsForSale({ pieces, cash }: PublicState, seat: Seat): Range | null {
  const affordable = Math.floor(at(cash, seat) / PRICE.lieutenant)
  const max = Math.min(spareLieutenants(pieces, seat).length, affordable)
  return max > 0 ? { min: 1, max } : null
}

/** F20: what the seat would pay for this piece, if it can hire it. */
export function musclePrice({ pieces, cash }: PublicState, seat: Seat, id: number): number | null {
  const piece = pieces[id]
  if (!piece || !isMuscle(piece) || piece.owner === seat || !isOnTheMap(pieces, seat)) return null
  const usual = piece.kind === 'blueMuscle' ? PRICE.blueMuscle : PRICE.redMuscle
  const price = piece.owner === null ? usual : 2 * usual
  return price <= at(cash, seat) ? price : null
}

export function muscleForHire(state: PublicState, seat: Seat): { piece: number; price: number }[] {
  const forHire = []
  for (const { id } of allMuscle(state.pieces)) {
    const price = musclePrice(state, seat, id)
    if (price !== null) forHire.push({ piece: id, price })
  }
  return forHire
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
