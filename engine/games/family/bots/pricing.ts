import type { Seat } from '#engine/core/game'
import type { Deal } from '../schemas'
import { areaIncome, pieceVotes, racketIncome } from './model/earnings'
import { countAt, NOBODY, NOWHERE } from './model/ground'
import { bestSplit, forecast, layOut } from './model/lobby'
import { auditGain, auditVictim } from './model/money'
import { carryOut, Plan } from './model/plan'
import { planTurn, QUICKLY } from './model/planner'
import { step } from './model/rollout'
import { voteWorth } from './model/terrain'
import type { Family, World } from './model/world'
import { cashWorth, rateMenace, rivalry, turnsLeft } from './model/worth'
import { bind } from './picture'

/** Pays the sum, and binds the promiser. */
export function strike(world: World, deal: Deal): void {
  world.family(deal.payer).cash -= deal.sum
  world.family(deal.promiser).cash += deal.sum
  bind(world, deal)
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
  strike(after, deal)
  return money + outlook(after, seat, deal) - outlook(world.clone(), seat, deal)
}

/** How the decision concerned turns out for a seat. It uses the world up. */
function outlook(world: World, seat: Seat, { promise, promiser }: Deal): number {
  const party = world.family(seat)
  switch (promise) {
    case 'name':
      layOut(world, bestSplit(world))
      return forecast(world, party)
    case 'voteFor':
    case 'voteAgainst':
      return forecast(world, party)
    case 'noAudit':
      return auditOutlook(world, party, world.family(promiser))
    case 'peace':
      return turnOutlook(world, party, world.family(promiser))
  }
}

function auditOutlook(world: World, party: Family, employer: Family): number {
  const victim = auditVictim(world, employer)
  if (victim === NOBODY) return 0
  if (victim === party.seat) return -party.cash * cashWorth(turnsLeft(world, party))
  return auditGain(world, party, world.family(victim))
}

const plan = new Plan()

function turnOutlook(world: World, party: Family, mover: Family): number {
  const { round } = world
  while (world.stage !== 'turn' || world.actor !== mover.seat) step(world)
  if (round === world.rounds) return 0
  rateMenace(world)
  const score = planTurn(world, mover, QUICKLY, plan)
  if (party === mover) return score
  carryOut(world, mover, plan)
  const income = areaIncome(world, party) + racketIncome(party, party.places, world.fate.paysLater)
  const holdings =
    income * cashWorth(world.rounds - round) + pieceVotes(world, party) * voteWorth(world, party)
  // With its own turn to come, it can make good most of the damage.
  const lasting = turnsLeft(world, party) > world.rounds - round ? party.style.unmoved : 1
  return lasting * holdings - 2 * party.style.lieutenant * countAt(party.lieutenants, NOWHERE)
}
