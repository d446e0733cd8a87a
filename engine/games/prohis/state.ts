import { at } from '#engine/core/at'
import type { Seat, Tell as AnyTell } from '#engine/core/game'
import type { Stream } from '#engine/core/stream'
import type { Card, Controller } from './cards'
import type { Bribe, Choice, Event, Holdings } from './schemas'

export type Tell = AnyTell<Event>

export type Refusal =
  | 'notAsked'
  | 'handFull'
  | 'noCardThere'
  | 'oneBlindOnly'
  | 'tooEarlyToPass'
  | 'convoySize'
  | 'cardsNotHeld'
  | 'emptyBribe'
  | 'nothingOffered'
  | 'noMoreHaggling'
  | 'priceOutOfRange'
  | 'notFaceDown'

export interface Checkpoint {
  name: 'checkpoint'
  convoy: Card[]
  /** Null until a seat has answered. The shipper counts as waving. */
  choices: (Choice | null)[]
}

/** A convoy that has been stopped. The thrown controller lies here, out of its owner's hand. */
export interface Stop {
  name: 'offer' | 'answer' | 'inspection'
  convoy: Card[]
  faceUp: boolean[]
  officer: Seat
  controller: Controller
  answers: number
  offer: Bribe | null
  price: number | null
}

export type Phase =
  | { name: 'turn' }
  | { name: 'secondDraw'; drewBlind: boolean }
  | Checkpoint
  | Stop
  | { name: 'over' }

export interface State {
  stream: Stream
  lesson: boolean
  /** The top card is the last. */
  deck: Card[]
  display: (Card | null)[]
  players: Holdings[]
  turn: Seat
  /** How many players in a row have passed. */
  passes: number
  /** The prompt's id. Everyone sees each prompt open, so the count gives nothing away. */
  promptId: number
  phase: Phase
}

export function ask(state: State, phase: Phase): void {
  state.phase = phase
  state.promptId++
}

/** The cards of the player whose turn it is. */
export function onTurn(state: State): Holdings {
  return at(state.players, state.turn)
}
