import type { Random } from '#engine/core/random'
import { AREAS, PRICE, STEPS, STRENGTH, type Step } from '../../board'
import { VOTES } from '../../vote'
import { Deployment, type Unit } from './deployment'
import { around, bit, COMMITTEE, countAll, countAt, has, incomeOf } from './encoding'
import { NOBODY, NOWHERE, ON_THE_MAP } from './encoding'
import { askingPrice, auditorBid, launderingSum } from './money'
import type { Plan } from './plan'
import { PIECE } from './garrison'
import { evictionLoss, voteWorth } from './area-value'
import type { Family, World } from './world'
import { cashWorth, rivalry } from './worth'

/** How a turn is to be planned. */
export interface PlanOptions {
  /** The earliest step that is still open, and the areas already attacked. */
  step: Step
  attacked: number
  /** Random restarts for the draft. Without them it is one quick pass. */
  restarts: { tries: number; random: Random } | undefined
  areaBias: readonly number[] | undefined
}

export const QUICK_PLAN: PlanOptions = {
  step: 'lieutenants',
  attacked: 0,
  restarts: undefined,
  areaBias: undefined,
}

const RANK = Object.fromEntries(STEPS.map((step, rank) => [step, rank])) as Record<Step, number>

/** Between them these two border every other area, so a family returns through one of them. */
const HUBS = [AREAS.indexOf('central'), AREAS.indexOf('west')]
const MUSCLE_OF_A_COLOUR = 2

// Shared, to save allocations: planning is synchronous.
const deployment = new Deployment()

/** Fills in `plan` with the best turn that the mover can see, and returns its score. */
export function planTurn(
  world: World,
  mover: Family,
  planOptions: PlanOptions,
  plan: Plan,
): number {
  const step = RANK[planOptions.step]
  const last = world.round === world.rounds
  let cash = mover.cash

  const lost = last || step > RANK.lieutenants ? 0 : countAt(mover.lieutenants, NOWHERE)
  plan.lieutenants = Math.min(lost, Math.floor(cash / PRICE.lieutenant))
  cash -= plan.lieutenants * PRICE.lieutenant
  plan.official =
    !last && step <= RANK.official && world.officialsLeft > 0 && cash >= PRICE.official
  if (plan.official) cash -= PRICE.official
  plan.auditor = last || step > RANK.auditor ? 0 : auditorBid(world, mover, cash)
  cash -= plan.auditor

  plan.victim = NOBODY
  plan.liquidator = plan.size = 0
  plan.returns = false
  plan.attacks.fill(NOBODY)
  let score = 0
  if (!last) {
    score = planLiquidation(world, mover, step <= RANK.liquidator ? cash : 0, plan)
    score += planPieces(world, mover, planOptions, cash - plan.liquidator, plan)
  }
  const audits = plan.auditor > 0 || world.auditor === mover.seat
  plan.launder =
    step > RANK.launder ? 0 : launderingSum(world, mover, cashToLaunder(mover, plan), audits)
  return score
}

/** What is left after a plan's purchases. */
export function cashToLaunder(mover: Family, plan: Plan): number {
  let cash = mover.cash - plan.lieutenants * PRICE.lieutenant - plan.liquidator - plan.auditor
  for (let index = 0; index < plan.size; index++) {
    const { to, price } = plan.units[index] as Unit
    if (to !== NOWHERE) cash -= price
  }
  return cash - (plan.official ? PRICE.official : 0)
}

function planLiquidation(world: World, mover: Family, cash: number, plan: Plan): number {
  const employed = world.liquidator === mover.seat
  const price = employed
    ? 0
    : askingPrice(world.liquidator, world.liquidatorPrice, PRICE.liquidator)
  if (price > cash) return 0
  const cost = price * cashWorth(world.rounds - world.round)
  let best = 0
  for (const rival of world.families) {
    const { boss } = rival
    if (rival === mover || boss >= COMMITTEE || rival.sheltered || has(mover.peace, rival.seat))
      continue
    // A victim with a turn to come must also take it, and the next vote, without a Boss.
    let harm = has(world.toAct, rival.seat)
      ? VOTES.boss * voteWorth(world, mover) + STRENGTH.boss
      : 0
    if (countAt(rival.lieutenants, boss) === 0)
      harm += evictionLoss(world, mover, rival, boss) + incomeOf(boss) / 2
    const gain = mover.style.liquidation * rivalry(mover, rival) * (harm + STRENGTH.boss) - cost
    if (gain <= best) continue
    best = gain
    plan.victim = rival.seat
    plan.liquidator = price
  }
  return best
}

function planPieces(
  world: World,
  mover: Family,
  planOptions: PlanOptions,
  purse: number,
  plan: Plan,
): number {
  const mayMove = planOptions.step !== 'war'
  const onTheMap = (mover.places & ON_THE_MAP) !== 0
  plan.returns = mayMove && !onTheMap && mover.boss === COMMITTEE
  const { noShelter } = world.scenario.houseRules
  const later = (plan.returns && !noShelter) || mover.sheltered ? 0 : world.toAct & ~bit(mover.seat)
  prepareWithout(plan.victim, world, mover, later, planOptions)

  let best = -Infinity
  for (const hub of plan.returns && noShelter ? occupiedAreas(world) : HUBS) {
    const footholds = plan.returns ? bit(hub) : mover.places
    deployment.size = 0
    addOwnUnits(mover, plan.lieutenants, mayMove ? around(footholds) : 0, mayMove)
    if (plan.returns) leadReturn(hub)
    if (onTheMap && RANK[planOptions.step] <= RANK.muscle) addMuscleForHire(world, mover)
    deployment.reset(purse)
    if (planOptions.restarts)
      deployment.improveWithRestarts(planOptions.restarts.tries, planOptions.restarts.random)
    else deployment.improve(1)
    if (deployment.score() > best) {
      best = deployment.score()
      keepDraft(plan)
    }
    if (!plan.returns) break
  }
  return best
}

/** H1: where the Boss may return. With an empty map it is anywhere, so the hubs will do. */
function occupiedAreas({ families }: World): number[] {
  const occupied = [...AREAS.keys()].filter((area) => families.some((family) => family.isIn(area)))
  return occupied.length > 0 ? occupied : HUBS
}

/** Values the map as it will be once the Liquidator has done his work. */
function prepareWithout(
  victim: number,
  world: World,
  mover: Family,
  later: number,
  planOptions: PlanOptions,
): void {
  const target = victim === NOBODY ? mover : world.family(victim)
  const { boss, blues, reds, places } = target
  if (victim !== NOBODY) {
    target.boss = NOWHERE
    target.dismissStranded()
  }
  deployment.prepare(world, mover, later, planOptions.attacked, planOptions.areaBias)
  target.boss = boss
  target.blues = blues
  target.reds = reds
  target.places = places
}

/** F24. From the Committee a piece can reach `placeable`. */
function addOwnUnits(mover: Family, bought: number, placeable: number, mayMove: boolean): void {
  const { seat } = mover
  for (let place = 0; place <= COMMITTEE; place++) {
    const near = place === COMMITTEE ? placeable : around(bit(place))
    const reach = mayMove ? near | bit(COMMITTEE) : 0
    if (mover.boss === place) deployment.addUnit(PIECE.boss, seat, place, reach)
    const lieutenants = countAt(mover.lieutenants, place) + (place === COMMITTEE ? bought : 0)
    for (let n = lieutenants; n > 0; n--) deployment.addUnit(PIECE.lieutenant, seat, place, reach)
    for (let n = countAt(mover.blues, place); n > 0; n--)
      deployment.addUnit(PIECE.blueMuscle, seat, place, reach)
    for (let n = countAt(mover.reds, place); n > 0; n--)
      deployment.addUnit(PIECE.redMuscle, seat, place, reach)
  }
}

/** F25: the Boss must go, and Muscle must stay. */
function leadReturn(hub: number): void {
  for (let index = 0; index < deployment.size; index++) {
    const unit = deployment.unit(index)
    if (unit.kind > PIECE.boss) unit.reach = 0
    if (unit.kind !== PIECE.boss) continue
    unit.reach &= ON_THE_MAP
    unit.to = hub
  }
}

/** F20 */
function addMuscleForHire(world: World, mover: Family): void {
  addMuscleOfColour(world, mover, PIECE.blueMuscle, PRICE.blueMuscle, STRENGTH.blueMuscle)
  addMuscleOfColour(world, mover, PIECE.redMuscle, PRICE.redMuscle, STRENGTH.redMuscle)
}

function addMuscleOfColour(
  world: World,
  mover: Family,
  kind: number,
  price: number,
  strength: number,
): void {
  const reach = around(mover.places) | bit(COMMITTEE) | bit(NOWHERE)
  const dollar = cashWorth(world.rounds - world.round + 1)
  let unemployed = MUSCLE_OF_A_COLOUR
  for (const owner of world.families) {
    const counts = kind === PIECE.blueMuscle ? owner.blues : owner.reds
    unemployed -= countAll(counts)
    if (owner === mover || counts === 0) continue
    for (let place = 0; place <= COMMITTEE; place++) {
      for (let n = countAt(counts, place); n > 0; n--) {
        const unit = deployment.addUnit(kind, owner.seat, place, reach)
        unit.to = NOWHERE
        unit.price = 2 * price
        unit.hiringGain =
          rivalry(mover, owner) * strength * mover.style.muscle - unit.price * dollar
      }
    }
  }
  for (; unemployed > 0; unemployed--) {
    const unit = deployment.addUnit(kind, NOBODY, NOWHERE, reach)
    unit.price = price
    unit.hiringGain = -price * dollar
  }
}

function keepDraft(plan: Plan): void {
  plan.size = deployment.size
  for (let index = 0; index < plan.size; index++) {
    const { kind, owner, from, to, price } = deployment.unit(index)
    const unit = plan.units[index] as Unit
    unit.kind = kind
    unit.owner = owner
    unit.from = from
    unit.to = to
    unit.price = price
  }
  for (let area = 0; area < COMMITTEE; area++) plan.attacks[area] = deployment.victim(area)
}

/** F4: the best place for one more Lieutenant. The Committee means stopping. */
export function planStation(world: World, mover: Family): number {
  deployment.prepare(world, mover, 0, ON_THE_MAP)
  addOwnUnits(mover, 0, 0, false)
  deployment.addUnit(PIECE.boss, mover.seat, COMMITTEE, 0)
  const recruit = deployment.addUnit(
    PIECE.lieutenant,
    mover.seat,
    COMMITTEE,
    ON_THE_MAP | bit(COMMITTEE),
  )
  deployment.reset(0)
  deployment.improve(1)
  return recruit.to
}
