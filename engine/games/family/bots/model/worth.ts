import { areaIncome, pieceVotes } from './earnings'
import { countAll, countAt, NOWHERE, racketTotal } from './ground'
import type { Family, World } from './world'

// Every figure here is in laundered $M at the end of the game. The constants were fitted to the
// final scores of self-play.

/** How many more times income will be paid. */
export function incomesLeft({ rounds, round, stage }: World): number {
  return rounds - round + (stage === 'turn' || stage === 'over' || stage === 'station' ? 0 : 1)
}

/** $1M of cash, for a player with so many turns left to launder it. */
export function cashWorth(turns: number): number {
  return turns > 2 ? 0.85 : turns === 2 ? 0.8 : turns === 1 ? 2 / 3 : 0
}

export function turnsLeft(world: World, family: Family): number {
  const { rounds, round, stage, toAct } = world
  return stage === 'turn' ? rounds - round + ((toAct >> family.seat) & 1) : incomesLeft(world)
}

/** $1M of Racket cards, with so many incomes to come. */
export function racketWorth(incomes: number): number {
  return incomes > 0 ? 0.85 * incomes - 0.15 : 0
}

/** What a family's money and cards are likely to come to. */
function wealth(world: World, family: Family): number {
  const incomes = incomesLeft(world)
  return (
    family.laundered +
    family.cash * cashWorth(turnsLeft(world, family)) +
    racketTotal(family.rackets) * racketWorth(incomes) +
    (incomes > 0 ? family.officials * (0.5 + 0.3 * incomes) : 0)
  )
}

/** The same with its pieces and the chair, less the share of the future that all have alike. */
export function worth(world: World, family: Family): number {
  const incomes = incomesLeft(world)
  if (incomes === 0) return wealth(world, family)
  return (
    wealth(world, family) +
    (family.seat === world.chairman ? 3 * incomes : 0) +
    0.3 * areaIncome(world, family) +
    0.04 * incomes * pieceVotes(world, family) -
    2 * countAt(family.lieutenants, NOWHERE) +
    countAll(family.reds) +
    0.5 * countAll(family.blues)
  )
}

/** A lead of this much makes a family e times as likely to win. */
function spread(world: World): number {
  return 8 + 7 * incomesLeft(world)
}

/** Some attention is spared for everyone, however far behind. */
const EVEN_ATTENTION = 0.2

export function rateMenace(world: World): void {
  const { families } = world
  const scale = spread(world)
  let total = 0
  for (const family of families) {
    family.menace = family.grudge * Math.exp(wealth(world, family) / scale)
    total += family.menace
  }
  for (const family of families) {
    family.menace =
      ((1 - EVEN_ATTENTION) * family.menace) / total + EVEN_ATTENTION / families.length
  }
}

/** What `family` would give up of its own to take $1M from `rival`. Over all rivals this sums to 1. */
export function rivalry(family: Family, rival: Family): number {
  return rival.menace / (1 - family.menace)
}

/** A family's lead over the field, in which the strongest rivals count most. */
export function advantage(world: World, family: Family): number {
  const scale = spread(world)
  const own = worth(world, family)
  let field = 0
  for (const rival of world.families) {
    if (rival !== family) field += rival.grudge * Math.exp((worth(world, rival) - own) / scale)
  }
  return -scale * Math.log(field)
}
