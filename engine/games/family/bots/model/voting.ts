import { VOTES } from '../../vote'
import { bit, COMMITTEE, has, NOBODY, racketTotal } from './encoding'
import { NO_SPLIT, type Family, type World } from './world'
import { cashWorth, incomesLeft, racketWorth, rivalry } from './worth'

/** A Split as one number: 3 bits for the taker of each card, best first, and 1 for a kept card. */
export const splitOf = (high: number, middle: number, low: number, kept: boolean): number =>
  high | (middle << 3) | (low << 6) | (kept ? 1 << 9 : 0)

export function setSplit(world: World, split: number): void {
  world.split = split
  world.highTo = split & 7
  world.middleTo = (split >> 3) & 7
  world.lowTo = (split >> 6) & 7
  world.kept = split >> 9 === 1
  world.lead = 0
  world.successor = NOBODY
  world.successorWeight = -1
  world.toAct = 0
  for (const family of world.families) if (family.isIn(COMMITTEE)) world.toAct |= bit(family.seat)
}

export function weightOf(world: World, family: Family, spend = 0): number {
  const penalty = world.kept && family.seat === world.chairman ? VOTES.keptCard : 0
  return Math.max(0, family.weight + spend - penalty)
}

/** F33: a vote promised for the floated Split does not hold for another. */
export function promisedVoteOf({ floated, split }: World, { promisedVote }: Family): number {
  return floated === NO_SPLIT || floated === split ? promisedVote : 0
}

/** Works out what the Split on the table means to each family, by the style of the family that is asking. */
export function predictVotes(world: World, { style }: Family): void {
  const { families, chairman } = world
  const incomes = incomesLeft(world)
  const card = racketWorth(world)
  const chair = style.chair * (incomes - 1)
  for (const family of families) family.gain = 0
  world.family(chairman).gain = chair
  world.family(world.highTo).gain += card * racketTotal(world.high)
  world.family(world.middleTo).gain += card * racketTotal(world.middle)
  world.family(world.lowTo).gain += card * racketTotal(world.low)

  let prize = 0
  let weightedGain = 0
  let { successor, successorWeight } = world
  const mayChair = world.toAct & ~world.chaired
  for (const family of families) {
    prize += family.gain
    weightedGain += family.winChance * family.gain
    const promisedVote = promisedVoteOf(world, family)
    const opposed = promisedVote < 0 || (family.gain === 0 && promisedVote === 0)
    if (!has(mayChair, family.seat) || !opposed || family.weight <= successorWeight) continue
    successor = family.seat
    successorWeight = family.weight
  }

  for (const family of families) {
    const { seat, gain, winChance } = family
    const promisedVote = promisedVoteOf(world, family)
    family.ifPassed = gain - (weightedGain - winChance * gain) / (1 - winChance)
    if (seat === successor || (has(mayChair, seat) && family.weight > successorWeight)) {
      family.ifFailed =
        ((world.chaired | bit(seat)) === world.everyone
          ? style.lastSuccessorShare
          : style.successorShare) * prize
    } else if (successor !== NOBODY) {
      const hope = has(world.chaired, seat) ? style.shareAfterChairing : style.shareBeforeChairing
      family.ifFailed =
        (hope - style.rivalSuccessorShare * rivalry(family, world.family(successor))) * prize
    } else {
      family.ifFailed = seat === chairman ? chair : -chair * rivalry(family, world.family(chairman))
    }
    const stake = family.ifPassed - family.ifFailed
    const inFavour = family.simple ? gain > 0 : stake >= 0 || seat === chairman
    family.side = promisedVote !== 0 ? promisedVote : inFavour ? 1 : -1
    const worthSpending =
      (style.voteSpending * family.spendingRate * family.side * stake) / cashWorth(incomes)
    family.budget = Math.max(0, Math.min(family.cash, Math.floor(worthSpending)))
  }
}

/** After `predictVotes`: the chance that the Split passes. */
export function chanceToPass(world: World, { style }: Family): number {
  let margin = world.lead + 0.5
  for (const voter of world.families) {
    if (has(world.toAct, voter.seat))
      margin += voter.side * (weightOf(world, voter) + style.budgetVotes * voter.budget)
  }
  const doubts = margin / style.forecastMargin
  return 0.5 + (0.5 * doubts) / Math.sqrt(3 + doubts * doubts)
}

/** What the Split on the table is worth to a family, after the votes that it may have to buy. */
export function forecast(world: World, family: Family): number {
  predictVotes(world, family)
  const chance = chanceToPass(world, family)
  let lead = world.lead
  for (const voter of world.families) {
    if (has(world.toAct, voter.seat)) lead += voter.side * weightOf(world, voter)
  }
  const bought = has(world.toAct, family.seat)
    ? Math.min(family.budget, Math.max(0, -family.side * lead))
    : 0
  const cost = bought * cashWorth(incomesLeft(world)) * (family.side > 0 ? chance : 1 - chance)
  return chance * family.ifPassed + (1 - chance) * family.ifFailed - cost
}

/** After `predictVotes`: what the voter spends. Money goes only where it can turn the result. */
export function spending(world: World, voter: Family): number {
  const { side, budget, style } = voter
  let need = (side < 0 ? 1 : 0) - side * world.lead
  let help = 0
  for (const other of world.families) {
    if (!has(world.toAct, other.seat)) continue
    need -= side * other.side * weightOf(world, other)
    if (other === voter) continue
    if (other.side === side) help += style.allySpending * other.budget
    else need += style.opponentSpending * other.budget
  }
  if (need <= 0 || need > budget + help) return 0
  return Math.min(budget, Math.ceil((need * budget) / (budget + help)))
}

/** After `predictVotes`: opponents first, so that friends know what to spend, and the Chairman last. */
export function votingOrder(world: World): number {
  const { chairman, toAct } = world
  let order = has(toAct, chairman) ? chairman : 0
  for (let side = 1; side >= -1; side -= 2) {
    for (const voter of world.families) {
      if (voter.seat !== chairman && has(toAct, voter.seat) && voter.side === side)
        order = (order << 3) | voter.seat
    }
  }
  return order
}

/** Fills `splits` with those worth comparing, and returns how many. The Chairman always gets a card. */
export function listSplits(world: World, splits: Int32Array): number {
  const { chairman: chair, families } = world
  const { names } = world.family(chair)
  let count = 0
  for (const { seat: partner } of families) {
    if (partner === chair) continue
    if ((names & ~bit(partner)) === 0) {
      if (world.low !== 0) {
        splits[count++] = splitOf(chair, chair, partner, false)
        splits[count++] = splitOf(partner, chair, chair, false)
        splits[count++] = splitOf(chair, partner, partner, false)
      } else splits[count++] = splitOf(partner, chair, chair, false)
      splits[count++] = splitOf(chair, partner, chair, false)
    }
    if (world.low === 0) continue
    for (const { seat: third } of families) {
      if (third === chair || third === partner || names & ~(bit(partner) | bit(third))) continue
      splits[count++] = splitOf(chair, partner, third, true)
    }
  }
  return count
}

/** Room for every Split that `listSplits` gives at the largest table. */
export const MOST_SPLITS = 32
const splits = new Int32Array(MOST_SPLITS)

export function bestSplit(world: World): number {
  const chairman = world.family(world.chairman)
  let count = listSplits(world, splits)
  while (count === 0) {
    // It has promised more names than a Split can hold.
    chairman.names &= chairman.names - 1
    count = listSplits(world, splits)
  }
  let best = -Infinity
  let chosen = 0
  for (let index = 0; index < count; index++) {
    const split = splits[index] ?? 0
    setSplit(world, split)
    const value = forecast(world, chairman)
    if (value <= best) continue
    best = value
    chosen = split
  }
  return chosen
}
