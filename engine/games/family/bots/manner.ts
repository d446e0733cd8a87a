import type { Temperament } from '#engine/core/bot'
import type { Network } from '#engine/search/network'
import { USUAL_STYLE, type Networks, type Style } from './policy/style'
import weights from './learned/weights.json' with { type: 'json' }

/** What training makes. `prospects` says who is likely to win. */
export interface Learned {
  prospects: Network
  networks: Networks
  styles: readonly Style[]
}

export function learnedFrom({
  prospects,
  proposals,
  ballots,
  budgets,
  styles,
}: typeof weights): Learned {
  return {
    prospects: Float64Array.from(prospects),
    networks: {
      proposals: Float64Array.from(proposals),
      ballots: Float64Array.from(ballots),
      budgets: Float64Array.from(budgets),
    },
    styles: styles.map((changes) => ({ ...USUAL_STYLE, ...changes })),
  }
}

const LEARNED = learnedFrom(weights)

/** The search of one decision. It looks `halfRounds` ahead, the present one included. */
export interface Effort {
  options: number
  rollouts: number
  halfRounds: number
}

/** All that differs between the levels. */
export interface Manner {
  learned: Learned
  styles: readonly Style[]
  networks?: Networks
  /** The part of its rivals that it imagines to play as `hard` does, and not as `normal`. */
  sharpRivals: number
  /** How often it expects a rival to keep to their habits. Some lie low on purpose. */
  trustInHabits: number
  /** It votes for any Split that gives it something, and against any other. */
  simple?: boolean
  /** The random error in its value of each area, for one turn, in $M. */
  areaNoise: number
  /** By the number of rounds after this one, as with styles. Without it, it follows its style. */
  efforts?: readonly { meeting: Effort; turn: Effort }[]
  /** The invented states in which it tries a promise out. */
  appraisals: number
  /** The least part of a deal's gain that it wants for itself. */
  firmness: number
}

/** Prefers income now to votes later, hardly expects attacks, and spends little. */
const BEGINNER_STYLE: Style = {
  ...USUAL_STYLE,
  nextSplit: 0.2,
  vote: 0.2,
  voteAhead: 0.01,
  danger: 0.05,
  dangerPerDollar: 0,
  war: 0.2,
  reserve: 0.5,
  chair: 2,
  voteSpending: 0.25,
}

export const NORMAL: Manner = {
  learned: LEARNED,
  styles: [USUAL_STYLE],
  sharpRivals: 0,
  trustInHabits: 0,
  areaNoise: 0,
  appraisals: 5,
  firmness: 0.15,
}

export const EASY: Manner = {
  ...NORMAL,
  styles: [BEGINNER_STYLE],
  areaNoise: 4,
  simple: true,
  appraisals: 4,
  firmness: 0,
}

const effort = (options: number, rollouts: number, halfRounds: number): Effort => ({
  options,
  rollouts,
  halfRounds,
})

export const HARD: Manner = {
  learned: LEARNED,
  styles: LEARNED.styles,
  networks: LEARNED.networks,
  sharpRivals: 0.5,
  trustInHabits: 0.8,
  areaNoise: 0,
  efforts: [
    { meeting: effort(16, 100, 1), turn: effort(0, 0, 1) },
    { meeting: effort(12, 300, 2), turn: effort(80, 700, 2) },
    { meeting: effort(12, 160, 1), turn: effort(60, 400, 1) },
    { meeting: effort(8, 60, 1), turn: effort(24, 120, 1) },
  ],
  appraisals: 16,
  firmness: 0.75,
}

/** Nerve makes a character attack more and fear less. */
export function withNerve(style: Style, { nerve }: Temperament): Style {
  const boldness = 3 ** nerve
  return {
    ...style,
    war: style.war * boldness,
    liquidation: style.liquidation * boldness,
    danger: style.danger / boldness,
  }
}
