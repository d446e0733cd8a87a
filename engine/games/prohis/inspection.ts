import { at } from '#engine/core/at'
import { add, TURNS_OVER, type Card } from './cards'
import { manifest, tellOfConvoy } from './convoy'
import { ask, onTurn, type Refusal, type State, type Stop, type Tell } from './state'
import { endTurn } from './turn'

/** P10: bargaining ends here, and an offer that was not accepted stays with the shipper. */
export function inspect(state: State, stop: Stop, tell: Tell): undefined {
  const { officer, controller } = stop
  tell({ type: 'inspecting', shipper: state.turn, officer, controller })
  ask(state, { ...stop, name: 'inspection', offer: null, price: null })
}

/** The convoy as the table sees it. */
export function turnedCards({ convoy, faceUp }: Stop): (Card | null)[] {
  return convoy.map((card, index) => (faceUp[index] ? card : null))
}

export function turnsLeft({ convoy, faceUp, controller }: Stop): number {
  return Math.min(TURNS_OVER[controller], convoy.length) - faceUp.filter(Boolean).length
}

/** P12, P14 */
export function turnOver(state: State, stop: Stop, index: number, tell: Tell): Refusal | undefined {
  if (stop.faceUp[index] !== false) return 'notFaceDown'
  const card = at(stop.convoy, index)
  stop.faceUp[index] = true
  tell({ type: 'turnedOver', shipper: state.turn, officer: stop.officer, index, card })
  if (card === 'illegal') seize(state, stop, tell)
  else if (card !== 'legal') clear(state, stop, true, tell)
  else if (turnsLeft(stop) === 0) clear(state, stop, false, tell)
  else ask(state, stop)
}

/** P13 */
function seize(state: State, stop: Stop, tell: Tell): void {
  const { convoy, officer, controller } = stop
  add(at(state.players, officer).warehouse, [...convoy, controller])
  const outcome = { ...manifest(state, convoy), officer, controller, turned: turnedCards(stop) }
  tellOfConvoy(tell, { type: 'seized', ...outcome }, [state.turn, officer])
  endTurn(state, tell)
}

/** P15 */
function clear(state: State, stop: Stop, informant: boolean, tell: Tell): void {
  const { convoy, officer, controller } = stop
  const shipper = onTurn(state)
  add(shipper.warehouse, convoy)
  shipper.hand[controller]++
  const outcome = { ...manifest(state, convoy), officer, controller, turned: turnedCards(stop) }
  tellOfConvoy(tell, { type: 'cleared', ...outcome, informant })
  endTurn(state, tell)
}
