import type { Seat } from '#engine/core/game'
import { IN_WAREHOUSE } from '../cards'
import type { Bribe, Event } from '../schemas'

export function bribeValue({ hand, warehouse }: Bribe): number {
  return [...hand, ...warehouse].reduce((sum, card) => sum + IN_WAREHOUSE[card], 0)
}

/** To name a price, be offered it and inspect all the same is this game's broken promise. */
export class WordOfOfficers {
  /** Whether the standing offer meets the price that the officer last named. */
  priceMet = false
  #price = Infinity
  /** Whether any price was met in this bargaining: to raise it then is no way out. */
  #owed = false
  readonly #broken: { officer: Seat; shipper: Seat }[] = []

  /** Whether an officer has broken their word: to this shipper, or else to anyone. */
  brokenBy(officer: Seat, shipper?: Seat): boolean {
    return this.#broken.some(
      (broken) => broken.officer === officer && broken.shipper === (shipper ?? broken.shipper),
    )
  }

  observe(event: Event): void {
    switch (event.type) {
      case 'stopped':
        this.#price = Infinity
        this.priceMet = this.#owed = false
        break
      case 'namedPrice':
        this.#price = event.price
        break
      case 'offered':
        this.priceMet = event.bribe !== null && bribeValue(event.bribe) >= this.#price
        this.#owed ||= this.priceMet
        break
      case 'inspecting':
        if (this.#owed) this.#broken.push({ officer: event.officer, shipper: event.shipper })
    }
  }
}
