/**
 * The weights of a bot's judgement, tuned by self-play. Changed a little, they give `hard` other
 * plans to compare.
 */
export const SOUND = {
  /** Area income, beside Racket income. */
  area: 1.1,
  /** The value in each Racket that the next Split may add. */
  prospect: 1.4,
  /** A vote is worth this, and `voteAhead` more for every round still to come. */
  vote: 0.49,
  voteAhead: 0.073,
  /** A vote taken from a rival, beside one gained. */
  denial: 0.49,
  /** Being present at all, in votes. */
  presence: 8.9,

  /** What an attack takes from its victim. */
  war: 0.45,
  /** How much of that is lost on a victim who has a turn to come, or a second base. */
  unmoved: 0.38,
  secondBase: 0.19,
  /** The odds of being attacked by each rival still to move: always, and for each $M at stake. */
  danger: 0.31,
  temptation: 0.023,
  /** How fast strength puts attackers off. */
  armour: 0.26,
  /** What a piece is worth for later rounds, for each point of strength. */
  lieutenant: 1.7,
  muscle: 0.72,
  /** The cost of a Boss within the Liquidator's reach. */
  exposure: 1.3,
  liquidation: 0.96,

  /** Cash kept for the vote, for every round to come beyond the last `cashOut`. */
  reserve: 1.9,
  cashOut: 2.2,
  /** How much more is kept by the Auditor's employer. */
  safeReserve: 1.1,
  /** What an audit is worth, and the chance that each later rival leaves the Auditor be. */
  audit: 0.4,
  unchallenged: 0.22,
  /** What is lost by sending him. */
  retainer: 2.9,

  /** The chair, for every round still to come. */
  chair: 11,
  /** The part of its stake in a vote that a voter would spend. */
  zeal: 1.5,
  /** The part of their budgets that opponents, and allies, are expected to spend. */
  fear: 1.2,
  faith: 0.62,
  /** If a Split fails: the part of the prize that the next Chairman expects, that others fear he will get, and that they hope for. */
  ambition: 0.72,
  dread: 0.11,
  crumbs: 0.22,
  /** In forecasting a vote: what a budget counts for, and the margin that makes a result 3 to 1. */
  purse: 0.83,
  doubt: 8.7,
}

export type Style = typeof SOUND
