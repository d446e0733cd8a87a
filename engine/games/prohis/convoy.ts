import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { drawLot, shuffle } from '#engine/core/stream'
import { add, CONTROLLERS, CONVOY_SIZE, holds, remove, sorted, type Card } from './cards'
import type { Choice, Event } from './schemas'
import { ask, onTurn, type Checkpoint, type Refusal, type State, type Tell } from './state'
import { endTurn } from './turn'

type ConvoyEvent = Extract<Event, { size: number }>

/** What an event says of a convoy. Sorted, since not even the shipper knows how the cards lie. */
export function manifest(
  state: State,
  convoy: readonly Card[],
): Pick<ConvoyEvent, 'shipper' | 'size' | 'cards'> {
  return { shipper: state.turn, size: convoy.length, cards: sorted(convoy) }
}

/** Tells of a convoy, naming its cards only to those who know them. */
export function tellOfConvoy(tell: Tell, event: ConvoyEvent, only = [event.shipper]): void {
  tell(event, { only, others: { ...event, cards: null } })
}

/** P5 */
export function ship(state: State, cards: readonly Card[], tell: Tell): Refusal | undefined {
  const { hand } = onTurn(state)
  if (cards.length < CONVOY_SIZE.min || cards.length > CONVOY_SIZE.max) return 'convoySize'
  if (!holds(hand, cards)) return 'cardsNotHeld'
  remove(hand, cards)
  tellOfConvoy(tell, { type: 'shipped', ...manifest(state, cards) })
  ask(state, {
    name: 'checkpoint',
    convoy: shuffle(state.stream, sorted(cards)),
    choices: state.players.map((_, seat) => (seat === state.turn ? 'wave' : null)),
  })
}

/** P6 */
export function choose(
  state: State,
  checkpoint: Checkpoint,
  seat: Seat,
  choice: Choice,
  tell: Tell,
): Refusal | undefined {
  if (choice !== 'wave' && at(state.players, seat).hand[choice] === 0) return 'cardsNotHeld'
  checkpoint.choices[seat] = choice
  if (!checkpoint.choices.includes(null)) showChoices(state, checkpoint, tell)
}

/** P7, P8 */
function showChoices(state: State, { convoy, choices }: Checkpoint, tell: Tell): void {
  const controller = CONTROLLERS.findLast((rank) => choices.includes(rank))
  if (!controller) {
    add(onTurn(state).warehouse, convoy)
    tellOfConvoy(tell, { type: 'wavedThrough', ...manifest(state, convoy) })
    return endTurn(state, tell)
  }

  const equals = everySeat(choices.length).filter((seat) => choices[seat] === controller)
  const byLot = equals.length > 1
  const officer = at(equals, byLot ? drawLot(state.stream, equals.length) : 0)
  at(state.players, officer).hand[controller]--
  const thrown = choices.map((choice) => (choice === 'wave' ? null : choice))
  tell({ type: 'stopped', shipper: state.turn, officer, controller, thrown, byLot })
  ask(state, {
    name: 'offer',
    convoy,
    faceUp: convoy.map(() => false),
    officer,
    controller,
    answers: 0,
    offer: null,
    price: null,
  })
}
