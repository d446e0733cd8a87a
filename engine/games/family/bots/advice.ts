import type { Seat } from '#engine/core/game'
import type { Area } from '../board'
import type { Racket } from '../cards'
import type { Move } from '../schemas'

/** Why a move is good. Sums are in $M, and chances are whole percentages. */
export type Reason =
  /** The area is a base for a Racket in hand. */
  | { code: 'racketBase'; area: Area; racket: Racket }
  /** The area's income and votes are the best to be had. */
  | { code: 'richArea'; area: Area }
  /** The other Lieutenants do more good as votes in the Committee. */
  | { code: 'stayForVotes' }
  /** It gives the Chairman cards of this value, and has this chance of passing. */
  | { code: 'bestSplit'; value: number; chance: number }
  /** It will probably fail, but any Split that would pass gives too much away. */
  | { code: 'longShot' }
  /** Who votes later knows how much to spend. */
  | { code: 'opponentsFirst' }
  /** The vote was promised. */
  | { code: 'keepPromise' }
  /** This much money may turn the result, which is worth more. */
  | { code: 'buyVotes'; spend: number }
  /** The Split gives the voter cards of this value. */
  | { code: 'splitPaysYou'; value: number }
  /** The next Chairman's Split would be no better. */
  | { code: 'lesserEvil' }
  /** If the Split fails, the voter is likely to take the chair. */
  | { code: 'takeTheChair' }
  /** The Split does more for rivals than another one would. */
  | { code: 'splitFeedsRivals' }
  /** Staying out of it leaves the voter best placed for the next Split. */
  | { code: 'stayOut' }
  /** The victim is the rival whose cash matters most, and loses this sum. */
  | { code: 'audit'; victim: Seat; sum: number }
  /** No audit is worth more than laundering without a fee. */
  | { code: 'keepAuditor' }
  /** Rackets come back to the hand, and Officials are worth more as votes. */
  | { code: 'playRackets' }
  /** H2: the Rackets that are not worth saving for a banner. */
  | { code: 'playSpentRackets' }
  /** Fewer cards keep the bonus triple, or the bill within the treasury. */
  | { code: 'holdBack' }
  /** Few votes are left, so Officials are worth more as money. */
  | { code: 'cashOfficials' }
  | { code: 'nothingToPlay' }
  /** Nobody can answer the last turn before the vote and the income. */
  | { code: 'goLast' }
  /** The first to move gets the best of the hirelings and the map. */
  | { code: 'goFirst' }
  /** A Lieutenant earns his price back within a round. */
  | { code: 'replaceLieutenants' }
  /** The plan for the map needs the strength. */
  | { code: 'hireMuscle' }
  /** A rival Boss stands within reach. */
  | { code: 'hireLiquidator' }
  /** He saves the laundering fee, and can empty a rival's purse. */
  | { code: 'hireAuditor' }
  /** An Official votes at every meeting, and pays out at the end. */
  | { code: 'bribeOfficial' }
  /** Only laundered money wins. `reserve` stays in hand for the next vote. */
  | { code: 'launder'; sum: number; reserve: number }
  /** No vote is worth keeping cash for. */
  | { code: 'launderAll'; sum: number }
  /** After the moves, and before any attack, the pieces earn this much and cast so many votes. */
  | { code: 'deploy'; income: number; votes: number }
  /** The family is off the map, and earns nothing until it is back. */
  | { code: 'returnToMap' }
  /** Driving the rival out gains more than the losses cost. */
  | { code: 'attack'; area: Area; rival: Seat }
  /** The victim loses the Boss's strength, votes and ground. */
  | { code: 'liquidate'; victim: Seat }
  | { code: 'nothingMore' }

export interface Advice {
  /** The whole decision: one answer, or the steps of a turn. `move` is the first of them. */
  moves: Move[]
  move: Move
  reason: Reason
}
