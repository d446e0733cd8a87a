import { at } from '#engine/core/at'
import type { Random } from '#engine/core/random'
import { isOpen, mayBribe } from '../../action'
import { returnAreas } from '../../assign'
import { AREAS, bossOf, PLACES, PRICE, STRENGTH } from '../../board'
import { hirelingPrice, lieutenantsForSale, muscleForHire } from '../../hiring'
import type { Turn } from '../../schemas'
import { VOTES } from '../../vote'
import { evictionLoss, voteWorth } from './area-value'
import { Deployment } from './deployment'
import { lieutenantsIn, PIECE } from './garrison'
import { auditorBid, launderingSum } from './money'
import { around, bit, COMMITTEE, has, incomeOf, indexOf } from './places'
import { NOBODY, NOWHERE, ON_THE_MAP } from './places'
import { emptyPlan, type Plan } from './plan'
import { cashWorth, rivalry, type Family, type Position } from './position'

/** Without it a plan is one quick pass, as in a rollout. */
export interface Care {
  /** Random restarts of the search for the pieces' places. */
  restarts: number
  random: Random
  /** Added to each area's value, in $M, to vary the plans. */
  areaBias?: readonly number[]
}

/** Between them these two border every other area, so a family returns through one of them. */
const HUBS = [indexOf('central'), indexOf('west')]

// Shared, to save allocations: planning is synchronous.
const deployment = new Deployment()

/** The best turn that the mover can see, from the step that it has reached. */
export function planTurn(position: Position, turn: Turn, care?: Care): Plan {
  const { state } = position
  const mover = position.family(turn.seat)
  const plan = emptyPlan(mover.cash)
  if (position.roundsLeft > 0) {
    if (isOpen(turn, 'lieutenants'))
      plan.lieutenants = lieutenantsForSale(state, turn.seat)?.max ?? 0
    plan.cash -= plan.lieutenants * PRICE.lieutenant
    plan.official =
      isOpen(turn, 'official') && plan.cash >= PRICE.official && mayBribe(state, turn.seat)
    if (plan.official) plan.cash -= PRICE.official
    if (isOpen(turn, 'auditor')) plan.auditor = auditorBid(position, mover, plan.cash)
    plan.cash -= plan.auditor
    planLiquidation(position, turn, plan)
    planPieces(position, turn, plan, care)
  }
  const employsAuditor = plan.auditor > 0 || state.hirelings.auditor?.employer === turn.seat
  if (isOpen(turn, 'launder'))
    plan.launder = launderingSum(position, mover, plan.cash, employsAuditor)
  return plan
}

function planLiquidation(position: Position, turn: Turn, plan: Plan): void {
  const { state } = position
  const mover = position.family(turn.seat)
  const employed = state.hirelings.liquidator?.employer === turn.seat
  const asked = isOpen(turn, 'liquidator') ? hirelingPrice(state, turn.seat, 'liquidator') : null
  const price = employed ? 0 : (asked?.min ?? Infinity)
  if (price > plan.cash) return
  let best = price * cashWorth(position.roundsLeft)
  for (const rival of position.families) {
    const area = indexOf(bossOf(state.pieces, rival.seat).place)
    if (rival === mover || area >= COMMITTEE || rival.sheltered || has(mover.peace, rival.seat))
      continue
    let harm = STRENGTH.boss
    // A victim with a turn to come must also take it, and the next vote, without a Boss.
    if (has(position.toMove, rival.seat))
      harm += VOTES.boss * voteWorth(position, mover) + STRENGTH.boss
    if (lieutenantsIn(rival.garrison(area)) === 0)
      harm += evictionLoss(position, mover, rival, area) + incomeOf(area) / 2
    const gain = mover.style.liquidation * rivalry(mover, rival) * harm
    if (gain <= best) continue
    best = gain
    plan.victim = rival.seat
    plan.liquidator = price
  }
  plan.cash -= plan.liquidator
}

function planPieces(position: Position, turn: Turn, plan: Plan, care?: Care): void {
  const { pieces, houseRules } = position.state
  const mover = position.family(turn.seat)
  const onTheMap = (mover.places & ON_THE_MAP) !== 0
  const mayMove = isOpen(turn, 'assign')
  const returns = mayMove && !onTheMap && bossOf(pieces, turn.seat).place === 'committee'
  const isSafe = (returns && !houseRules.noShelter) || mover.sheltered
  const attackers = isSafe ? 0 : position.toMove & ~bit(turn.seat)
  const attacked = turn.attacked.reduce((mask, area) => mask | bit(indexOf(area)), 0)
  withoutBossOf(position, plan.victim, () =>
    deployment.prepare(position, mover, attackers, attacked, care?.areaBias),
  )

  const purse = plan.cash
  const entries = houseRules.noShelter ? returnAreas(pieces, houseRules).map(indexOf) : HUBS
  let best = -Infinity
  for (const footholds of returns ? entries.map(bit) : [mover.places]) {
    addOwnUnits(position, mover, plan.lieutenants, mayMove ? around(footholds) : undefined)
    if (returns) leadReturn(31 - Math.clz32(footholds))
    if (isOpen(turn, 'muscle')) addMuscleForHire(position, mover)
    deployment.reset(purse)
    if (care) deployment.improveWithRestarts(care.restarts, care.random)
    else deployment.improve(1)
    if (deployment.score() <= best) continue
    best = deployment.score()
    keepDraft(plan, purse)
  }
}

/** Looks at the map as it will be once the Liquidator has done his work. */
function withoutBossOf(position: Position, victim: number, look: () => void): void {
  if (victim === NOBODY) return look()
  const family = position.family(victim)
  const area = indexOf(bossOf(position.state.pieces, victim).place)
  const { places } = family
  const garrison = family.garrison(area)
  family.garrisons[area] = garrison - PIECE.boss
  if (lieutenantsIn(garrison) === 0) family.places &= ~bit(area)
  look()
  family.garrisons[area] = garrison
  family.places = places
}

/** F24. From the Committee a piece can reach `placeable`. Without that, nothing moves. */
function addOwnUnits({ state }: Position, mover: Family, bought: number, placeable?: number): void {
  deployment.size = 0
  let arriving = bought
  for (const { id, kind, owner, place } of state.pieces) {
    if (owner !== mover.seat) continue
    if (!place && (kind !== 'lieutenant' || arriving-- <= 0)) continue
    const from = indexOf(place ?? 'committee')
    const near = from === COMMITTEE ? (placeable ?? 0) : around(bit(from))
    deployment.addUnit(id, PIECE[kind], from, placeable === undefined ? 0 : near | bit(COMMITTEE))
  }
}

/** F25: the Boss must go, and Muscle must stay. */
function leadReturn(entry: number): void {
  for (let index = 0; index < deployment.size; index++) {
    const unit = deployment.unit(index)
    if (unit.kind > PIECE.boss) unit.reach = 0
    if (unit.kind !== PIECE.boss) continue
    unit.reach &= ON_THE_MAP
    unit.to = entry
  }
}

/** F20 */
function addMuscleForHire(position: Position, mover: Family): void {
  const { state } = position
  const reach = around(mover.places) | bit(COMMITTEE) | bit(NOWHERE)
  for (const { piece, price } of muscleForHire(state, mover.seat)) {
    const { kind, owner } = at(state.pieces, piece)
    const unit = deployment.addUnit(piece, PIECE[kind], NOWHERE, reach)
    const denied = owner === null ? 0 : rivalry(mover, position.family(owner)) * STRENGTH[kind]
    unit.price = price
    unit.hiringGain = denied * mover.style.muscle - price * cashWorth(position.roundsLeft + 1)
  }
}

function keepDraft(plan: Plan, purse: number): void {
  plan.cash = purse
  plan.muscle = []
  plan.draft = []
  for (let index = 0; index < deployment.size; index++) {
    const { id, from, to, price } = deployment.unit(index)
    if (to === from) continue
    if (from === NOWHERE) plan.muscle.push(id)
    plan.cash -= price
    if (from !== NOWHERE || to !== COMMITTEE) plan.draft.push({ piece: id, to: at(PLACES, to) })
  }
  plan.attacks = AREAS.map((_, area) => deployment.victim(area))
}

/** F4: the best place for one more Lieutenant. The Committee means stopping. */
export function planStation(position: Position, mover: Family): number {
  deployment.prepare(position, mover, 0, ON_THE_MAP)
  addOwnUnits(position, mover, 0)
  deployment.addUnit(0, PIECE.boss, COMMITTEE, 0)
  const recruit = deployment.addUnit(0, PIECE.lieutenant, COMMITTEE, ON_THE_MAP | bit(COMMITTEE))
  deployment.reset(0)
  deployment.improve(1)
  return recruit.to
}
