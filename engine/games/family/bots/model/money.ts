import { PRICE } from '../../board'
import { launderingFee, launderingRange } from '../../laundering'
import { bit, has, NOBODY } from './encoding'
import type { Family, World } from './world'
import { cashWorth, rivalry, turnsLeft } from './worth'

/** About the part of its cash that a family has left after laundering all it may. */
const LEFT_OVER = 0.3

/** What to launder out of `cash`, keeping a reserve for the next vote. */
export function launderingSum(
  world: World,
  { style, hoarding }: Family,
  cash: number,
  audits: boolean,
): number {
  const { min, max } = launderingRange(cash)
  const rounds = world.racketsLeft < 2 ? 0 : Math.max(0, world.rounds - world.round - style.cashOut)
  if (world.round === world.rounds) return max
  const reserve = hoarding * rounds * style.reserve * (audits ? style.safeReserve : 1)
  return Math.max(min, Math.min(max, Math.floor((cash - reserve) / (audits ? 1 : 1.1))))
}

export function askingPrice(employer: number, lastPaid: number, base: number): number {
  return employer === NOBODY ? base : lastPaid + 1
}

/** The price to pay for the Auditor, or 0. He saves the fee, and may still be there at the meeting. */
export function auditorBid(world: World, mover: Family, cash: number): number {
  const price = askingPrice(world.auditor, world.auditorPrice, PRICE.auditor)
  if (world.auditor === mover.seat || price > cash) return 0
  const { style } = mover
  const sum = launderingSum(world, mover, cash - price, true)
  let keeps = 1
  let auditTarget = 0
  for (const rival of world.families) {
    if (rival === mover) continue
    const later = has(world.toAct, rival.seat)
    if (later) keeps *= style.unchallenged
    auditTarget = Math.max(
      auditTarget,
      rivalry(mover, rival) * rival.cash * (later ? LEFT_OVER : 1),
    )
  }
  const safety = world.auditor === NOBODY ? 0 : (cash - price - sum) * mover.winChance
  return launderingFee(sum, false) + style.audit * keeps * (auditTarget + safety) > price
    ? price
    : 0
}

/** What sending the Auditor to a rival gains over keeping him. */
export function auditGain(world: World, employer: Family, rival: Family): number {
  const auditorValue = world.round < world.rounds ? employer.style.auditorValue : 0
  return rivalry(employer, rival) * rival.cash * cashWorth(turnsLeft(world, rival)) - auditorValue
}

export function auditVictim(world: World, employer: Family): number {
  let victim = NOBODY
  let best = 0
  for (const rival of world.families) {
    if (has(employer.spares | bit(employer.seat), rival.seat)) continue
    const gain = auditGain(world, employer, rival)
    if (gain <= best) continue
    best = gain
    victim = rival.seat
  }
  return victim
}
