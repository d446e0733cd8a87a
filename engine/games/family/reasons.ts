/** What goes with an offer or a counter-offer. All but the last two name a sum, in $M. */
export const OFFER_REASONS = [
  'sellPeace',
  'buyPeace',
  'sellVote',
  'buyVote',
  /** A place in the speaker's Split. */
  'sellName',
  'buyName',
  'sellNoAudit',
  'buyNoAudit',
  'askMore',
  'offerLess',
  'truce',
  'nameForVote',
] as const

/**
 * The codes of a bot's `Explanation`. Each character has a line for each. They are whispered to the
 * other party, but for the last three, which the table hears.
 */
export const REASONS = [
  ...OFFER_REASONS,
  /** No price would do. */
  'notForSale',
  /** The promise is not worth the sum. */
  'noUse',
  /** The other's record of broken promises. */
  'distrust',
  'grudge',
  /** The other is too far ahead. */
  'leader',
  'promisedElsewhere',
  'shortOfCash',
  /** It has named its price already. */
  'enoughTalk',
  'agreed',
  'withdrawn',
  'float',
  /** It has just broken a promise because that paid. */
  'betrayal',
  /** It has just broken a promise to someone who wronged it first. */
  'retaliation',
] as const

export type TalkReason = (typeof REASONS)[number]
