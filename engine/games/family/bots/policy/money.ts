import { hirelingPrice } from '../../hiring'
import { launderingFee, launderingRange } from '../../laundering'
import type { Move } from '../../schemas'
import { bit, has } from './places'
import { cashWorth, rivalry, type Family, type Position } from './position'

/** About the part of its cash that a family has left after laundering all it may. */
const LEFT_OVER = 0.3

/** What to launder out of `cash`, keeping a reserve for the next vote. */
export function launderingSum(
  { roundsLeft, splitsRemain }: Position,
  { style, player }: Family,
  cash: number,
  employsAuditor: boolean,
): number {
  const { min, max } = launderingRange(cash)
  if (roundsLeft === 0) return max
  const reserve = splitsRemain ? style.reserve * Math.max(0, roundsLeft - style.cashOut) : 0
  const spare = Math.min(max, Math.floor((cash - reserve) / (employsAuditor ? 1 : 1.1)))
  return Math.max(min, Math.round(spare / (1 + player.hoarding)))
}

/** The price to pay for the Auditor, or 0. He saves the fee, and may still be there at the meeting. */
export function auditorBid(position: Position, mover: Family, cash: number): number {
  const { state } = position
  const price = hirelingPrice(state, mover.seat, 'auditor')?.min ?? Infinity
  if (price > cash) return 0
  const { style } = mover
  const sum = launderingSum(position, mover, cash - price, true)
  let keeps = 1
  let target = 0
  for (const rival of position.families) {
    if (rival === mover) continue
    const later = has(position.toMove, rival.seat)
    if (later) keeps *= Math.min(1, style.unchallenged)
    target = Math.max(target, rivalry(mover, rival) * rival.cash * (later ? LEFT_OVER : 1))
  }
  const safety = state.hirelings.auditor ? (cash - price - sum) * style.auditRisk : 0
  return launderingFee(sum, false) + style.audit * keeps * (target + safety) > price ? price : 0
}

/** F12: he is sent where that gains more than keeping him. */
export function auditMove(position: Position, employer: Family): Move {
  let move: Move = { type: 'holdAuditor' }
  let best = position.roundsLeft > 0 ? employer.style.auditorValue : 0
  for (const rival of position.families) {
    if (has(employer.spares | bit(employer.seat), rival.seat)) continue
    const gain = rivalry(employer, rival) * rival.cash * cashWorth(position.incomes)
    if (gain <= best) continue
    best = gain
    move = { type: 'sendAuditor', victim: rival.seat }
  }
  return move
}
