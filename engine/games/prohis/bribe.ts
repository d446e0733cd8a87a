import { at } from '#engine/core/at'
import { add, holds, MOST_ANSWERS, PRICE, remove, sorted } from './cards'
import { manifest, tellOfConvoy } from './convoy'
import type { Bribe } from './schemas'
import { ask, onTurn, type Refusal, type State, type Stop, type Tell } from './state'
import { endTurn } from './turn'

/** A sorted copy, so that the order gives nothing away. */
export function laidOut(bribe: Bribe): Bribe {
  return { hand: sorted(bribe.hand), warehouse: sorted(bribe.warehouse) }
}

/** P9. A null bribe offers nothing. */
export function offer(
  state: State,
  stop: Stop,
  bribe: Bribe | null,
  tell: Tell,
): Refusal | undefined {
  if (bribe) {
    const { hand, warehouse } = onTurn(state)
    if (bribe.hand.length + bribe.warehouse.length === 0) return 'emptyBribe'
    if (!holds(hand, bribe.hand) || !holds(warehouse, bribe.warehouse)) return 'cardsNotHeld'
  }
  const { officer } = stop
  tell({ type: 'offered', shipper: state.turn, officer, bribe: bribe && laidOut(bribe) })
  ask(state, { ...stop, name: 'answer', answers: stop.answers + 1, offer: bribe && laidOut(bribe) })
}

/** P10 */
export function mayNamePrice(stop: Stop): boolean {
  return stop.answers < MOST_ANSWERS
}

export function namePrice(
  state: State,
  stop: Stop,
  price: number,
  tell: Tell,
): Refusal | undefined {
  if (!mayNamePrice(stop)) return 'noMoreHaggling'
  if (price < PRICE.min || price > PRICE.max) return 'priceOutOfRange'
  tell({ type: 'namedPrice', shipper: state.turn, officer: stop.officer, price })
  ask(state, { ...stop, name: 'offer', offer: null, price })
}

/** P11 */
export function accept(state: State, stop: Stop, tell: Tell): Refusal | undefined {
  const { offer: bribe, convoy, officer, controller } = stop
  if (!bribe) return 'nothingOffered'
  const shipper = onTurn(state)
  const taker = at(state.players, officer)
  remove(shipper.hand, bribe.hand)
  remove(shipper.warehouse, bribe.warehouse)
  add(taker.warehouse, [...bribe.hand, ...bribe.warehouse])
  add(shipper.warehouse, convoy)
  taker.hand[controller]++
  tellOfConvoy(tell, { type: 'bribed', ...manifest(state, convoy), officer, controller, bribe })
  endTurn(state, tell)
}
