import { areaIncome, pieceVotes, racketIncome, unplayableRackets } from './earnings'
import { bit, COMMITTEE, countAt, NOBODY, NOWHERE, one, racketTotal } from './encoding'
import {
  bestSplit,
  predictVotes,
  setSplit,
  promisedVoteOf,
  spending,
  votingOrder,
  weightOf,
} from './voting'
import { auditVictim } from './money'
import { applyPlan, Plan } from './plan'
import { planStation, planTurn, QUICK_PLAN } from './planner'
import { NO_SPLIT, type Family, type World } from './world'
import { estimateWinChances } from './worth'

// A fast copy of the rules, on the bots' model. Each function takes one decision and moves the game on.

/** F4. The Committee stops for good. */
export function station(world: World, place: number): void {
  const mover = world.family(world.actor)
  if (place !== COMMITTEE) mover.lieutenants += one(place) - one(NOWHERE)
  mover.dismissStranded()
  if (place === COMMITTEE || countAt(mover.lieutenants, NOWHERE) === 0)
    world.toAct &= ~bit(mover.seat)
  world.actor = world.after(mover.seat, world.toAct)
  if (world.actor !== NOBODY) return
  for (const family of world.families) {
    family.lieutenants += countAt(family.lieutenants, NOWHERE) * (one(COMMITTEE) - one(NOWHERE))
    family.boss = COMMITTEE
    family.dismissStranded()
  }
  beginRound(world)
}

function beginRound(world: World): void {
  world.round++
  world.stage = 'propose'
  for (const family of world.families) family.sheltered = false
  if (world.racketsLeft < 2) return closeVoting(world)
  const { rackets } = world.scenario
  const size = Math.min(3, world.racketsLeft)
  const top = (world.racketsLeft -= size)
  draw(world, rackets[top] ?? 0, rackets[top + 1] ?? 0, size === 3 ? (rackets[top + 2] ?? 0) : 0)
  world.chaired = bit(world.chairman)
  weighVoters(world)
  estimateWinChances(world)
}

function draw(world: World, a: number, b: number, c: number): void {
  if (racketTotal(a) < racketTotal(b)) return draw(world, b, a, c)
  if (racketTotal(b) < racketTotal(c)) return draw(world, a, c, b)
  world.high = a
  world.middle = b
  world.low = c
}

export function weighVoters(world: World): void {
  for (const family of world.families) family.weight = pieceVotes(world, family) + family.officials
}

export function propose(world: World, split: number): void {
  world.family(world.chairman).names = 0
  setSplit(world, split)
  for (const family of world.families) family.promisedVote = promisedVoteOf(world, family)
  world.floated = NO_SPLIT
  predictVotes(world, world.family(world.chairman))
  callVote(world, votingOrder(world))
}

function callVote(world: World, order: number): void {
  world.stage = 'vote'
  world.order = order
  world.actor = order & 7
  if (world.toAct === 0) countVotes(world)
}

/** `side` is 1 for, −1 against and 0 to abstain. */
export function vote(world: World, side: number, spend: number): void {
  const voter = world.family(world.actor)
  const weight = weightOf(world, voter, spend)
  world.pay(voter, spend)
  world.lead += side * weight
  if (side < 0) world.noteOpponent(voter.seat, weight)
  voter.promisedVote = 0
  world.toAct &= ~bit(voter.seat)
  callVote(world, world.order >> 3)
}

function countVotes(world: World): void {
  if (world.lead >= 0) {
    world.family(world.highTo).rackets += world.high
    world.family(world.middleTo).rackets += world.middle
    world.family(world.lowTo).rackets += world.low
  } else if (world.successor !== NOBODY) {
    world.chairman = world.successor
    world.chaired |= bit(world.successor)
    world.stage = 'propose'
    return
  }
  closeVoting(world)
}

function closeVoting(world: World): void {
  world.stage = world.auditor === NOBODY ? 'income' : 'audit'
}

export function audit(world: World, victim: number): void {
  world.family(world.auditor).spares = 0
  if (victim !== NOBODY) {
    world.pay(world.family(victim), world.family(victim).cash)
    world.auditor = NOBODY
  }
  world.stage = 'income'
}

/** Officials vote for as long as they are held, so they are played only when the game is closing. */
export function playsOfficials({ round, rounds }: World): boolean {
  return round >= rounds - 1 && round > 1
}

/** An unknown banner moves the bill by about this much either way. */
const BILL_UNCERTAINTY = 25

function collect(world: World): void {
  const { scenario, families } = world
  const known = world.round === scenario.round
  const pays = known ? scenario.paysNow : scenario.paysLater
  const officials = playsOfficials(world)
  let bill = 0
  for (const family of families) {
    family.gain = areaIncome(world, family) + racketIncome(family, family.places, pays)
    if (officials) family.gain += family.officials
    bill += family.gain
  }
  const slack = (world.treasury - bill + 0.5) / (known ? 1 : 2 * BILL_UNCERTAINTY)
  const paid = Math.max(0, Math.min(1, 0.5 + slack))
  for (const family of families) {
    world.pay(family, -Math.round(paid * family.gain))
    if (officials && paid > 0) family.officials = 0
    if (scenario.houseRules.spentRackets && paid > 0) family.rackets = unplayableRackets(family)
  }
  beginActions(world)
}

/** F18. The Chairman goes last. */
export function beginActions(world: World): void {
  world.stage = 'turn'
  world.toAct = world.everyone
  beginTurn(world, world.after(world.chairman, world.toAct))
}

function beginTurn(world: World, seat: number): void {
  const mover = world.family(seat)
  world.actor = seat
  if (mover.boss !== NOWHERE || mover.killedIn >= world.round) return
  mover.boss = COMMITTEE
  mover.dismissStranded()
}

export function takeTurn(world: World, mover: Family, plan: Plan): void {
  applyPlan(world, mover, plan)
  mover.peace = 0
  world.toAct &= ~bit(mover.seat)
  if (world.toAct !== 0) beginTurn(world, world.after(mover.seat, world.toAct))
  else if (world.round < world.rounds) beginRound(world)
  else world.stage = 'over'
}

const plan = new Plan()

/** Takes the next decision as the family concerned would, by its style. */
export function step(world: World): void {
  switch (world.stage) {
    case 'station':
      return station(world, planStation(world, world.family(world.actor)))
    case 'propose':
      return propose(world, bestSplit(world))
    case 'vote': {
      const voter = world.family(world.actor)
      predictVotes(world, voter)
      return vote(world, voter.side, spending(world, voter))
    }
    case 'audit':
      estimateWinChances(world)
      return audit(world, auditVictim(world, world.family(world.auditor)))
    case 'income':
      return collect(world)
    case 'turn': {
      const mover = world.family(world.actor)
      estimateWinChances(world)
      planTurn(world, mover, QUICK_PLAN, plan)
      return takeTurn(world, mover, plan)
    }
  }
}

/** Plays on until income has been paid so many more times, or to the end of the game. */
export function playOn(world: World, incomes: number): void {
  for (let left = incomes; world.stage !== 'over' && (left > 0 || world.round === world.rounds);) {
    if (world.stage === 'income') left--
    step(world)
  }
}
