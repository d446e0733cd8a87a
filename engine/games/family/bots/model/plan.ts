import { PRICE } from '../../board'
import { launderingFee } from '../../laundering'
import { MOST_UNITS, Unit } from './deployment'
import { COMMITTEE, countAt, NOBODY, NOWHERE, one } from './encoding'
import { bluesIn, lieutenantsIn, losses, PIECE, redsIn } from './garrison'
import type { Family, World } from './world'

/** A whole turn. A price of 0 hires nobody. */
export class Plan {
  lieutenants = 0
  liquidator = 0
  auditor = 0
  official = false
  launder = 0
  /** Whose Boss is killed. */
  victim = NOBODY
  /** F25 */
  returns = false
  readonly units = Array.from({ length: MOST_UNITS }, () => new Unit())
  size = 0
  /** Who is attacked in each area. */
  readonly attacks = new Int8Array(COMMITTEE).fill(NOBODY)
}

function shift(family: Family, kind: number, place: number, by: number): void {
  if (kind === PIECE.lieutenant) family.lieutenants += by * one(place)
  else if (kind === PIECE.blueMuscle) family.blues += by * one(place)
  else if (kind === PIECE.redMuscle) family.reds += by * one(place)
  else if (by > 0) family.boss = place
}

/** F19 to F29 */
export function applyPlan(world: World, mover: Family, plan: Plan): void {
  mover.lieutenants += plan.lieutenants * (one(COMMITTEE) - one(NOWHERE))
  world.pay(mover, plan.lieutenants * PRICE.lieutenant + plan.liquidator + plan.auditor)
  if (plan.liquidator > 0) {
    world.liquidator = mover.seat
    world.liquidatorPrice = plan.liquidator
  }
  if (plan.auditor > 0) {
    world.auditor = mover.seat
    world.auditorPrice = plan.auditor
  }
  if (plan.official) {
    world.pay(mover, PRICE.official)
    mover.officials += world.scenario.officials[--world.officialsLeft] ?? 0
  }
  world.pay(mover, plan.launder + launderingFee(plan.launder, world.auditor === mover.seat))
  mover.laundered += plan.launder

  for (let index = 0; index < plan.size; index++) {
    const { kind, owner, from, to, price } = plan.units[index] as Unit
    if (to === NOWHERE) continue
    if (owner !== NOBODY) shift(world.family(owner), kind, from, -1)
    shift(mover, kind, to, 1)
    world.pay(mover, price)
  }
  if (plan.returns && !world.scenario.houseRules.noShelter) mover.sheltered = true
  mover.dismissStranded()

  if (plan.victim !== NOBODY) {
    const victim = world.family(plan.victim)
    victim.boss = NOWHERE
    victim.killedIn = world.round
    victim.dismissStranded()
    world.liquidator = NOBODY
  }
  for (let area = 0; area < COMMITTEE; area++) {
    const rival = plan.attacks[area] ?? NOBODY
    if (rival !== NOBODY) attack(mover, world.family(rival), area)
  }
}

function attack(mover: Family, rival: Family, area: number): void {
  if (!rival.isIn(area) || !mover.isIn(area) || mover.strength(area) <= rival.strength(area)) return
  const garrison =
    countAt(mover.lieutenants, area) +
    countAt(mover.blues, area) * PIECE.blueMuscle +
    countAt(mover.reds, area) * PIECE.redMuscle
  const lost = losses(rival.losableStrength(area) >> 1, garrison)
  const offTheBoard = one(NOWHERE) - one(area)
  mover.lieutenants += lieutenantsIn(lost) * offTheBoard
  mover.blues -= bluesIn(lost) * one(area)
  mover.reds -= redsIn(lost) * one(area)
  mover.dismissStranded()
  rival.lieutenants += countAt(rival.lieutenants, area) * offTheBoard
  if (rival.boss === area) rival.boss = COMMITTEE
  rival.dismissStranded()
}
