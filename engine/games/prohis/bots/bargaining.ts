import type { Seat } from '#engine/core/game'
import { IN_WAREHOUSE } from '../cards'
import type { Bribe, Event } from '../schemas'

export function bribeValue({ hand, warehouse }: Bribe): number {
  return [...hand, ...warehouse].reduce((sum, card) => sum + IN_WAREHOUSE[card], 0)
}

interface Wrong {
  officer: Seat
  shipper: Seat
  /** To name a price, be offered it and inspect all the same is this game's broken promise. */
  kind: 'brokenWord' | 'seizure'
}

/** The bargaining over the convoy on the road, in $k, and the wrongs that earlier ones left. */
export class Bargaining {
  /** The standing offer, and the highest so far. 0 is none. */
  offer = 0
  highest = 0
  /** The officer's last price. 0 is none. */
  price = 0
  /** Whether any price was met: to raise it then is no way out. */
  owed = false
  wrongs: readonly Wrong[] = []

  copy(): Bargaining {
    return Object.assign(new Bargaining(), this)
  }

  get priceMet(): boolean {
    return this.price > 0 && this.offer >= this.price
  }

  /** Whether an officer has broken their word: to this shipper, or else to anyone. */
  brokenBy(officer: Seat, shipper?: Seat): boolean {
    return this.wrongs.some(
      (wrong) =>
        wrong.kind === 'brokenWord' &&
        wrong.officer === officer &&
        wrong.shipper === (shipper ?? wrong.shipper),
    )
  }

  /** What a seat holds against a rival: 1 for each convoy seized, and 2 for each broken word. */
  grudge(seat: Seat, rival: Seat): number {
    return this.wrongs
      .filter(({ officer, shipper }) => officer === rival && shipper === seat)
      .reduce((sum, { kind }) => sum + (kind === 'seizure' ? 1 : 2), 0)
  }

  observe(event: Event): void {
    switch (event.type) {
      case 'shipped':
        this.offer = this.highest = this.price = 0
        this.owed = false
        break
      case 'namedPrice':
        this.price = event.price
        break
      case 'offered':
        this.offer = event.bribe ? bribeValue(event.bribe) : 0
        this.highest = Math.max(this.highest, this.offer)
        this.owed ||= this.priceMet
        break
      case 'inspecting':
        if (this.owed) this.#remember(event, 'brokenWord')
        break
      case 'seized':
        this.#remember(event, 'seizure')
    }
  }

  /** The list is replaced and never changed, so copies can share it. */
  #remember({ officer, shipper }: Omit<Wrong, 'kind'>, kind: Wrong['kind']): void {
    this.wrongs = [...this.wrongs, { officer, shipper, kind }]
  }
}
