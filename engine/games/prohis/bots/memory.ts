import type { Event, View } from '../schemas'
import { Ledger } from './ledger'
import { positionOf, type Networks, type Position } from './position'
import weights from './weights.json' with { type: 'json' }

/** `npm run train` makes these. */
const NETWORKS: Networks = {
  turn: Float64Array.from(weights.turn),
  checkpoint: Float64Array.from(weights.checkpoint),
  offer: Float64Array.from(weights.offer),
  answer: Float64Array.from(weights.answer),
  cargo: Float64Array.from(weights.cargo),
  prospects: Float64Array.from(weights.prospects),
}

/** What one seat has seen. Only a view says which deck is in play, so counting waits for one. */
export class Memory {
  readonly events: Event[]
  #ledger: Ledger | undefined

  constructor(events: readonly Event[] = []) {
    this.events = [...events]
  }

  position(view: View): Position {
    const ledger = (this.#ledger ??= new Ledger(view.handSizes.length, view.lesson))
    for (const event of this.events.slice(ledger.heard)) ledger.observe(event)
    return positionOf(view, ledger, NETWORKS)
  }
}
