import { at } from '#engine/core/at'
import type { Typed } from '#engine/core/game'
import type { Random } from '#engine/core/random'
import { trial, type Opening, type Search } from './rollout'

/** In chances to win, from 0 to 1. */
export interface Comparison {
  /** The seat's chance after the baseline. */
  chance: number
  /** What the other opening adds to it. */
  gain: number
  /** Half the width of the gain's 95% interval. It covers the rollouts' luck, not a wrong policy. */
  margin: number
}

/** Compares two openings over so many invented states: at least two. */
export function compare<State, Move extends Typed, Event extends Typed>(
  search: Search<State, Move, Event>,
  [baseline, other]: readonly [Opening<Move>, Opening<Move>],
  trials: number,
  random: Random,
): Comparison {
  let chances = 0
  let gains = 0
  let squares = 0
  for (let left = trials; left > 0; left--) {
    const outcome = trial(search, [baseline, other], random)
    const gain = at(outcome, 1) - at(outcome, 0)
    chances += at(outcome, 0)
    gains += gain
    squares += gain * gain
  }
  const variance = Math.max(0, squares - (gains * gains) / trials) / (trials - 1)
  const margin = 1.96 * Math.sqrt(variance / trials)
  return { chance: chances / trials, gain: gains / trials, margin }
}

export interface Effort {
  /** A count and never a time, so that play does not depend on the machine. */
  rollouts: number
  /** The chance to win by which another option must seem to beat the first, to displace it. */
  inertia?: number
}

/** The index of the best opening, by sequential halving: the worse half drops out of each round. */
export function bestOpening<State, Move extends Typed, Event extends Typed>(
  search: Search<State, Move, Event>,
  openings: readonly Opening<Move>[],
  { rollouts, inertia = 0 }: Effort,
  random: Random,
): number {
  const rounds = Math.ceil(Math.log2(openings.length))
  let field = openings.map((opening, index) => ({ opening, index, sum: 0 }))
  while (field.length > 1) {
    const remaining = field.map(({ opening }) => opening)
    for (let left = Math.ceil(rollouts / rounds / field.length); left > 0; left--) {
      const chances = trial(search, remaining, random)
      field.forEach((entry, place) => {
        entry.sum += at(chances, place) + (entry.index === 0 ? inertia : 0)
      })
    }
    field = field.sort((a, b) => b.sum - a.sum).slice(0, Math.ceil(field.length / 2))
  }
  return at(field, 0).index
}
