import type { Card, Controller } from '../cards'
import type { Move } from '../schemas'

/** Why a move is good. Sums are in $k, and chances are whole percentages. */
export type Reason =
  /** The most useful card on display. */
  | { code: 'takeCard'; card: Card }
  /** A blind card promises more than the display, and nobody sees it. `risk`: it is illegal. */
  | { code: 'drawBlind'; risk: number }
  /** A second card would do more harm than good. */
  | { code: 'enoughCards' }
  /** Nothing is worth drawing or shipping this close to the end. */
  | { code: 'nothingToGain' }
  /** Nothing in it can be seized, so whoever inspects it loses a controller. */
  | { code: 'shipClean'; value: number; stopChance: number }
  /** The cargo is worth the risk of being stopped. */
  | { code: 'smuggle'; value: number; stopChance: number }
  /** The same, with an informant to spoil an inspection. */
  | { code: 'smuggleWithInformant'; value: number; stopChance: number }
  /** The game may end first, and illegal goods left in hand would cost `penalty`. */
  | { code: 'lastChance'; value: number; penalty: number }
  /** An inspection has this chance of seizing about this much. */
  | { code: 'suspicious'; controller: Controller; chance: number; value: number }
  /** The chance of a seizure is too low to risk a controller. */
  | { code: 'notWorthTheRisk'; chance: number }
  | { code: 'noController' }
  /** An inspection has this chance of taking the cargo, and the bribe costs less. */
  | { code: 'cheaperThanSeizure'; bribe: number; chance: number; value: number }
  /** The bribe is a way to be rid of illegal goods. */
  | { code: 'ridOfIllegal'; bribe: number }
  /** The convoy cannot be seized, and a failed inspection wins the controller. */
  | { code: 'nothingToFear' }
  /** Any bribe that might be taken costs more than this chance of a seizure. */
  | { code: 'bribeTooDear'; chance: number }
  /** The bribe is sure, is as good as an inspection, and keeps the controller. */
  | { code: 'goodBribe'; bribe: number }
  /** It would take this much to match an inspection. */
  | { code: 'askForMore'; price: number }
  /** No offer matches an inspection. */
  | { code: 'noDeal' }
  /** The convoy is shuffled, so one card is as good as another. */
  | { code: 'anyCard' }

export interface Advice {
  move: Move
  reason: Reason
}

/** A move that is being weighed. `gain` is in $k, against the other options of the moment. */
export interface Option extends Advice {
  gain: number
}

export function percent(chance: number): number {
  return Math.round(100 * chance)
}
