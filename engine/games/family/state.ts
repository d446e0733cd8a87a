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
  | 'tooManyFloats'
  | 'splitChanged'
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
  | 'returnToOccupied'
  | 'cannotAttack'
  | 'lossesNotThere'
  | 'lossesTooSmall'
  | 'cannotLiquidate'
  | 'noDealsNow'
  | 'tooManyOffers'
  | 'cannotPromise'
  | 'offerGone'
  | 'payerIsShort'
  | 'endsAnyway'

/** What everyone can see. The state and every view have it, so one function serves both. */
export type PublicState = Pick<
  View,
  | 'houseRules'
  | 'rounds'
  | 'lastRound'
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

export interface StationStage {
  name: 'station'
  seat: Seat
  stopped: Seat[]
}

export interface MeetingStage {
  name: 'propose' | 'callVote' | 'vote' | 'audit'
  drawn: Card[]
  chaired: Seat[]
  split: Split | null
  floats: number
  floated: boolean
  order: Seat[] | null
  votes: Vote[]
}

export interface CardChoiceStage {
  name: 'playCards'
  /** Null until a seat has answered. */
  choices: (Card[] | null)[]
}

export type Stage =
  | StationStage
  | MeetingStage
  | CardChoiceStage
  | { name: 'chooseOrder' }
  | ({ name: 'turn' } & Turn)
  | { name: 'over' }

export interface State extends PublicState {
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
  giftsAndOffers: number[]
  /** The prompt's id. Everyone sees each prompt open, so the count gives nothing away. */
  promptId: number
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
  state.promptId++
}

export function isRival({ cash }: PublicState, seat: Seat, other: Seat): boolean {
  return other !== seat && other < cash.length
}

export function within(number: number, range: Range | null): boolean {
  return range !== null && number >= range.min && number <= range.max
}

/** Every price and fee goes to the treasury. A negative sum comes out of it. */
export function payTreasury(state: PublicState, seat: Seat, sum: number): void {
  state.cash[seat] = at(state.cash, seat) - sum
  state.treasury += sum
}
