import { at } from '#engine/core/at'
import type { Seat, Tell as AnyTell } from '#engine/core/game'
import type { Stream } from '#engine/core/stream'
import type { Phase } from './board'
import type { Card, Suit } from './cards'
import type { Event, Offer, Range, Split, Turn, View, Vote } from './schemas'

export type Tell = AnyTell<Event>

export type Refusal =
  | 'notAsked'
  | 'noSuchRival'
  | 'splitNeedsTwo'
  | 'splitShape'
  | 'cardsNotHeld'
  | 'notPlayable'
  | 'orderOfVoters'
  | 'sumOutOfRange'
  | 'stepClosed'
  | 'mustLaunder'
  | 'notForHire'
  | 'notYourPiece'
  | 'outOfReach'
  | 'bossLeadsReturn'
  | 'cannotAttack'
  | 'lossesNotThere'
  | 'lossesTooSmall'
  | 'cannotLiquidate'
  | 'noDealsNow'
  | 'tooManyOffers'
  | 'cannotPromise'
  | 'offerGone'
  | 'payerIsShort'

/** What lies open on the table. The state and every view have it, so one function serves both. */
export type Table = Pick<
  View,
  | 'rounds'
  | 'round'
  | 'chairman'
  | 'banners'
  | 'treasury'
  | 'cash'
  | 'laundered'
  | 'pieces'
  | 'hirelings'
  | 'sheltered'
  | 'deals'
  | 'records'
>

export interface Stationing {
  name: 'station'
  seat: Seat
  stopped: Seat[]
}

export interface Session {
  name: 'propose' | 'callVote' | 'vote' | 'audit'
  drawn: Card[]
  chaired: Seat[]
  split: Split | null
  order: Seat[] | null
  votes: Vote[]
}

export interface Choosing {
  name: 'playCards'
  /** Null until a seat has answered. */
  choices: (Card[] | null)[]
}

export type Stage =
  | Stationing
  | Session
  | Choosing
  | { name: 'chooseOrder' }
  | ({ name: 'turn' } & Turn)
  | { name: 'over' }

export interface State extends Table {
  stream: Stream
  lesson: boolean
  /** The top card of each is the last. */
  decks: { rackets: Card[]; officials: Card[]; banners: Suit[] }
  discards: Card[]
  hands: Card[][]
  /** The round in which each seat's Boss was last killed, until his successor arrives. */
  killedIn: (number | null)[]
  offers: Offer[]
  /** How many offers each two seats have made each other, in all. */
  offersBetween: number[][]
  /** Each seat's gifts and offers in this phase. */
  approaches: number[]
  /** The prompt's id. Every question opens in full view, so counting them tells nothing. */
  question: number
  /** The standing prompt's id: the number of phases begun. */
  phases: number
  stage: Stage
}

export const PHASE_OF: Record<Stage['name'], Phase> = {
  station: 'setup',
  propose: 'committee',
  callVote: 'committee',
  vote: 'committee',
  audit: 'committee',
  playCards: 'income',
  chooseOrder: 'action',
  turn: 'action',
  over: 'over',
}

export function ask(state: State, stage: Stage): void {
  state.stage = stage
  state.question++
}

export function isRival({ cash }: Table, seat: Seat, other: Seat): boolean {
  return other !== seat && other < cash.length
}

export function within(number: number, range: Range | null): boolean {
  return range !== null && number >= range.min && number <= range.max
}

/** Every price and fee goes to the treasury. A negative sum comes out of it. */
export function payTreasury(table: Table, seat: Seat, sum: number): void {
  table.cash[seat] = at(table.cash, seat) - sum
  table.treasury += sum
}
