import { racketTotal } from './encoding'
import type { Family, World } from './world'

// Every figure here is in laundered $M at the end of the game.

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

/** H2: a Racket pays once, but its owner can wait for a banner. */
export const SPENT_RACKET_WORTH = 1.3

/** $1M of Racket cards, over the incomes to come. */
export function racketWorth(world: World): number {
  const incomes = incomesLeft(world)
  const worth = incomes > 0 ? 0.85 * incomes - 0.15 : 0
  return world.scenario.houseRules.spentRackets ? Math.min(worth, SPENT_RACKET_WORTH) : worth
}

/** What a family's money and cards are likely to come to. */
function wealth(world: World, family: Family): number {
  const incomes = incomesLeft(world)
  return (
    family.laundered +
    family.cash * cashWorth(turnsLeft(world, family)) +
    racketTotal(family.rackets) * racketWorth(world) +
    (incomes > 0 ? family.officials * (0.5 + 0.3 * incomes) : 0)
  )
}

/** A lead of this much makes a family e times as likely to win. */
function spread(world: World): number {
  return 8 + 7 * incomesLeft(world)
}

/** This part of the chance is shared evenly, so that no rival is ever ignored. */
const EVEN_SHARE = 0.2

export function estimateWinChances(world: World): void {
  const { families } = world
  const scale = spread(world)
  let total = 0
  for (const family of families) {
    family.winChance = family.grudge * Math.exp(wealth(world, family) / scale)
    total += family.winChance
  }
  for (const family of families) {
    family.winChance = ((1 - EVEN_SHARE) * family.winChance) / total + EVEN_SHARE / families.length
  }
}

/** What `family` would give up of its own to take $1M from `rival`. Over all rivals this sums to 1. */
export function rivalry(family: Family, rival: Family): number {
  return rival.winChance / (1 - family.winChance)
}
