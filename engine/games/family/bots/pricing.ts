import type { Seat } from '#engine/core/game'
import type { Deal } from '../schemas'
import { areaIncome, pieceVotes, racketIncome } from './model/earnings'
import { countAt, NOBODY, NOWHERE } from './model/encoding'
import { bestSplit, forecast, setSplit } from './model/voting'
import { auditGain, auditVictim } from './model/money'
import { applyPlan, Plan } from './model/plan'
import { planTurn, QUICK_PLAN } from './model/planner'
import { step } from './model/rollout'
import { voteWorth } from './model/area-value'
import type { Family, World } from './model/world'
import { cashWorth, estimateWinChances, rivalry, turnsLeft } from './model/worth'
import { applyPromise } from './world-from-view'

/** Pays the sum, and makes the promiser keep the promise. */
export function applyDeal(world: World, deal: Deal): void {
  world.family(deal.payer).cash -= deal.sum
  world.family(deal.promiser).cash += deal.sum
  applyPromise(world, deal)
}

/** What $1M passing between the two parties means to one of them. */
export function dollarWorth(world: World, seat: Seat, { payer, promiser }: Deal): number {
  const party = world.family(seat)
  const other = world.family(seat === payer ? promiser : payer)
  return cashWorth(turnsLeft(world, party)) * (1 + rivalry(party, other))
}

/** What a party gains by a deal, by the same weights that take the decision concerned. */
export function dealWorth(world: World, seat: Seat, deal: Deal): number {
  const money = (seat === deal.payer ? -deal.sum : deal.sum) * dollarWorth(world, seat, deal)
  const after = world.clone()
  applyDeal(after, deal)
  return money + decisionValue(after, seat, deal) - decisionValue(world.clone(), seat, deal)
}

/** How the decision concerned turns out for a seat. It changes `world`, so pass a clone. */
function decisionValue(world: World, seat: Seat, { promise, promiser }: Deal): number {
  const party = world.family(seat)
  switch (promise) {
    case 'name':
      setSplit(world, bestSplit(world))
      return forecast(world, party)
    case 'voteFor':
    case 'voteAgainst':
      return forecast(world, party)
    case 'noAudit':
      return auditValue(world, party, world.family(promiser))
    case 'peace':
      return turnValue(world, party, world.family(promiser))
  }
}

function auditValue(world: World, party: Family, employer: Family): number {
  const victim = auditVictim(world, employer)
  if (victim === NOBODY) return 0
  if (victim === party.seat) return -party.cash * cashWorth(turnsLeft(world, party))
  return auditGain(world, party, world.family(victim))
}

const plan = new Plan()

function turnValue(world: World, party: Family, mover: Family): number {
  const { round } = world
  while (world.stage !== 'turn' || world.actor !== mover.seat) step(world)
  if (round === world.rounds) return 0
  estimateWinChances(world)
  const score = planTurn(world, mover, QUICK_PLAN, plan)
  if (party === mover) return score
  applyPlan(world, mover, plan)
  const income =
    areaIncome(world, party) + racketIncome(party, party.places, world.scenario.paysLater)
  const holdings =
    income * cashWorth(world.rounds - round) + pieceVotes(world, party) * voteWorth(world, party)
  // With its own turn to come, it can make good most of the damage.
  const lasting = turnsLeft(world, party) > world.rounds - round ? party.style.unmoved : 1
  return lasting * holdings - 2 * party.style.lieutenant * countAt(party.lieutenants, NOWHERE)
}
