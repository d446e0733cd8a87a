import { pieceVotes } from '../model/earnings'
import { COMMITTEE, countAll, countAt, NOWHERE, ON_THE_MAP, racketTotal } from '../model/encoding'
import type { Family, World } from '../model/world'
import { cashWorth, SPENT_RACKET_WORTH } from '../model/worth'

// A rollout stops just after an income, or at the end. The weights follow a least-squares fit to
// the final scores of self-play. Rackets count for more than the fit says, as it assumes rivals who
// always turn on the leader.

/** The first few $M are worth more: they buy the next turn's pieces. */
const WORKING_CASH = 20

/** A family's fortune with so many incomes to come, in laundered $M. */
function fortune(world: World, family: Family, incomes: number): number {
  if (incomes === 0) return family.laundered + 0.001 * family.cash
  const seats = world.families.length
  const lateness = ((family.seat - world.chairman - 1 + seats) % seats) / (seats - 1)
  const mayReturn = (family.places & ON_THE_MAP) === 0 && family.boss === COMMITTEE
  const racket = Math.min(
    0.1 + 0.4 * incomes,
    world.scenario.houseRules.spentRackets ? SPENT_RACKET_WORTH : Infinity,
  )
  return (
    family.laundered +
    0.8 * cashWorth(incomes + 1) * family.cash +
    0.8 * Math.min(family.cash, WORKING_CASH) +
    racket * racketTotal(family.rackets) +
    (1 + 0.35 * incomes) * family.officials +
    (family.isIn(COMMITTEE) ? 0.55 * pieceVotes(world, family) : 0) +
    3 * (countAll(family.blues) + 2 * countAll(family.reds)) -
    3 * countAt(family.lieutenants, NOWHERE) +
    (mayReturn ? 18 : 0) +
    22 * lateness +
    (family.seat === world.chairman ? 8 : 0)
  )
}

/** A lead of this much makes a family e times as likely to win. */
const spread = (incomes: number): number => 4 + 15 * incomes

/** So that a game that is won or lost is still played for money. */
const PER_DOLLAR = 0.0005

const incomesToCome = ({ rounds, round }: World): number => rounds - round

/** About the family's chance to win, less a little for the success of those who betrayed it. */
export function prospects(world: World, family: Family): number {
  const incomes = incomesToCome(world)
  const own = fortune(world, family, incomes)
  let field = 1
  let lead = 0
  for (const rival of world.families) {
    if (rival === family) continue
    const theirs = fortune(world, rival, incomes)
    field += Math.exp((theirs - own) / spread(incomes))
    lead += own - rival.grudge * theirs
  }
  return 1 / field + (PER_DOLLAR * lead) / (world.families.length - 1)
}

/** What $1M adds to the prospects of a family in an open game. */
export function prospectsPerDollar(world: World): number {
  return 0.2 / spread(incomesToCome(world) + 1) + PER_DOLLAR
}
