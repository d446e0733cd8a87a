import type { NearbyTable } from '#engine/protocol/owner-messages'
import type { HostCard } from '#engine/protocol/host-messages'
import { addressOf, isLocal, type Endpoint } from './endpoint'
import { knock } from './host-info'

/** An address is forgotten after this many rounds without an answer: 6 to 8 seconds. */
const QUIET_ROUNDS = 4
const MOST_ADDRESSES = 8
/** Long enough for TCP to try three times. */
const KNOCK_MS = 3500

interface Place {
  endpoint: Endpoint
  quietRounds: number
  knocking: boolean
  /**
   * `silent` is a knock that failed. That is `blocked` only once the advert has been heard again,
   * because a host that has just stopped fails in the same way.
   */
  found: HostCard | 'unknown' | 'silent' | 'blocked'
}

/** Another host, at each address from which its advert has come. */
export class DiscoveredHost {
  readonly #places = new Map<string, Place>()

  constructor(
    private readonly id: string,
    private readonly onChange: () => void,
  ) {}

  /** Its entry in the list, if it has a table open or cannot be reached at all. */
  get table(): NearbyTable | undefined {
    // A seat's token is kept by address, so the choice must not depend on which answered first.
    const places = [...this.#places].sort(([a], [b]) => b.localeCompare(a))
    for (const [address, { found }] of places) {
      if (typeof found === 'object') return found.table ? { address, card: found } : undefined
    }
    const [address] = places.find(([, { found }]) => found === 'blocked') ?? []
    return address ? { address, card: null } : undefined
  }

  heardAt(endpoint: Endpoint): void {
    const known = this.#places.get(addressOf(endpoint))
    if (known) {
      known.quietRounds = 0
      if (known.found !== 'silent') return
      known.found = 'blocked'
      this.onChange()
    } else if (this.#places.size < MOST_ADDRESSES && isLocal(endpoint.host)) {
      const place: Place = { endpoint, quietRounds: 0, knocking: false, found: 'unknown' }
      this.#places.set(addressOf(endpoint), place)
      void this.#knock(place)
    }
  }

  /** Returns whether the host is still there. */
  nextRound(): boolean {
    for (const [address, place] of this.#places) {
      if (++place.quietRounds >= QUIET_ROUNDS) this.#places.delete(address)
      else void this.#knock(place)
    }
    return this.#places.size > 0
  }

  async #knock(place: Place): Promise<void> {
    if (place.knocking) return
    place.knocking = true
    const card = await knock(place.endpoint, KNOCK_MS)
    place.knocking = false
    if ('host' in card && card.host === this.id) {
      place.found = card
      // Wi-Fi loses much multicast, and a host that answers a knock is there all the same.
      place.quietRounds = 0
    } else if (place.found !== 'blocked') place.found = 'silent'
    this.onChange()
  }
}
