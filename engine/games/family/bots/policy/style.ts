import { at } from '#engine/core/at'
import type { Random } from '#engine/core/random'
import type { Network } from '#engine/search/network'
import type { PublicState } from '../../state'

/** The weights of the rules of thumb, as `normal` has them. `hard` has learned its own. */
export const USUAL_STYLE = {
  /** Harm to its rivals, beside its own gain. */
  envy: 1,

  /** Area income, beside Racket income. */
  area: 1.1,
  /** The value in each Racket that the next Split may add. */
  nextSplit: 1.3,
  /** A vote is worth this, and `voteAhead` more for every round still to come. */
  vote: 0.48,
  voteAhead: 0.043,
  /** A vote taken from a rival, beside one gained. */
  denial: 0.54,
  /** Being present at all, in votes. */
  presence: 5.2,

  /** What an attack takes from its victim. */
  war: 0.35,
  /** How much of that is lost on a victim who has a turn to come, or a second base. */
  unmoved: 0.62,
  secondBase: 0.19,
  /** The odds of being attacked by each rival still to move: always, and for each $M at stake. */
  danger: 0.62,
  dangerPerDollar: 0.019,
  /** How fast strength puts attackers off. */
  deterrence: 0.29,
  /** What a piece is worth for later rounds, for each point of strength. */
  lieutenant: 1.6,
  muscle: 0.75,
  /** The cost of a Boss within the Liquidator's reach. */
  exposure: 3.2,
  liquidation: 0.95,

  /** Cash kept for the vote, for every round to come beyond the last `cashOut`. */
  reserve: 1.4,
  cashOut: 2.3,
  /** What an audit is worth, and the chance that each later rival leaves the Auditor be. */
  audit: 0.38,
  unchallenged: 0.21,
  /** The chance of being the victim, if a rival keeps him. */
  auditRisk: 0.25,
  /** What is lost by sending him. */
  auditorValue: 2.1,

  /** The chair, for every round still to come. */
  chair: 8,
  /** The part of its stake in a vote that a voter would spend. */
  voteSpending: 2.4,
  /** The part of their budgets that opponents, and allies, are expected to spend. */
  opponentSpending: 1.1,
  allySpending: 0.56,
  /** If a Split fails, the next Chairman's expected part of the cards: if others can follow, and if not. */
  successorShare: 0.62,
  lastSuccessorShare: 0.7,
  /** The part that the others fear he will get, and hope for: having chaired, and not yet. */
  rivalSuccessorShare: 0.081,
  shareAfterChairing: 0.25,
  shareBeforeChairing: 0.25,
  /** In forecasting a vote: what a budget counts for, and the margin that makes a result 3 to 1. */
  budgetVotes: 0.77,
  forecastMargin: 8.7,
}

export type Style = typeof USUAL_STYLE

const WEIGHTS = Object.keys(USUAL_STYLE) as (keyof Style)[]

/** Every weight changed by a factor of up to e to the `spread`, either way. */
export function varied(style: Style, spread: number, random: Random): Style {
  const other = { ...style }
  for (const weight of WEIGHTS) other[weight] *= Math.exp(spread * (2 * random() - 1))
  return other
}

export type Networks = Record<'proposals' | 'ballots' | 'budgets', Network>

/** How one seat plays. */
export interface Player {
  /** By the number of rounds after this one. The last serves for all the earlier rounds too. */
  styles: readonly Style[]
  /** With these, it leaves Splits, votes and laundering to them and not to its style. */
  networks: Networks | undefined
  /** How readily it attacks and spends on votes, where 1 is usual. */
  aggression: number
  spendingRate: number
  /** $M held back for each $1M that it launders. */
  hoarding: number
  /** It votes for any Split that gives it something, and against any other. */
  simple: boolean
  /** The seats to which it keeps its promises. */
  keepsWordTo: number
  /** A factor on how much the others mind its success. */
  resented: number
}

export const USUAL_PLAYER: Player = {
  styles: [USUAL_STYLE],
  networks: undefined,
  aggression: 1,
  spendingRate: 1,
  hoarding: 0,
  simple: false,
  keepsWordTo: ~0,
  resented: 1,
}

/** The entry for so many rounds after this one. The last serves for all the earlier rounds too. */
export function forRound<Entry>(entries: readonly Entry[], { round, rounds }: PublicState): Entry {
  return at(entries, Math.min(entries.length - 1, rounds - round))
}
