import type { NearbyTable } from '#engine/protocol/owner-messages'
import type { HostCard } from '#engine/protocol/host-messages'
import { addressOf, isLocal, type Endpoint } from './endpoint'
import { fetchHostInfo } from './host-info'

/** An address is forgotten after this many rounds without an answer: 6 to 8 seconds. */
const QUIET_ROUNDS = 4
const MOST_ADDRESSES = 8
/** Long enough for TCP to try three times. */
const FETCH_MS = 3500

interface Route {
  endpoint: Endpoint
  quietRounds: number
  fetching: boolean
  /**
   * `silent` is a request that failed. That is `blocked` only once the advert has been heard again,
   * because a host that has just stopped fails in the same way.
   */
  found: HostCard | 'unknown' | 'silent' | 'blocked'
}

/** Another host, at each address from which its advert has come. */
export class DiscoveredHost {
  readonly #routes = new Map<string, Route>()

  constructor(
    private readonly id: string,
    private readonly onChange: () => void,
  ) {}

  /** Its entry in the list, if it has a table open or cannot be reached at all. */
  get table(): NearbyTable | undefined {
    // A seat's token is kept by address, so the choice must not depend on which answered first.
    const routes = [...this.#routes].sort(([a], [b]) => b.localeCompare(a))
    for (const [address, { found }] of routes) {
      if (typeof found === 'object') return found.table ? { address, card: found } : undefined
    }
    const [address] = routes.find(([, { found }]) => found === 'blocked') ?? []
    return address ? { address, card: null } : undefined
  }

  heardAt(endpoint: Endpoint): void {
    const known = this.#routes.get(addressOf(endpoint))
    if (known) {
      known.quietRounds = 0
      if (known.found !== 'silent') return
      known.found = 'blocked'
      this.onChange()
    } else if (this.#routes.size < MOST_ADDRESSES && isLocal(endpoint.host)) {
      const route: Route = { endpoint, quietRounds: 0, fetching: false, found: 'unknown' }
      this.#routes.set(addressOf(endpoint), route)
      void this.#fetchInfo(route)
    }
  }

  /** Returns whether the host is still there. */
  nextRound(): boolean {
    for (const [address, route] of this.#routes) {
      if (++route.quietRounds >= QUIET_ROUNDS) this.#routes.delete(address)
      else void this.#fetchInfo(route)
    }
    return this.#routes.size > 0
  }

  async #fetchInfo(route: Route): Promise<void> {
    if (route.fetching) return
    route.fetching = true
    const known = typeof route.found === 'object' ? route.found : undefined
    const card = await fetchHostInfo(route.endpoint, FETCH_MS, known)
    route.fetching = false
    if ('host' in card && card.host === this.id) {
      route.found = card
      // Wi-Fi loses much multicast, and a host that answers a request is there all the same.
      route.quietRounds = 0
    } else if (route.found !== 'blocked') route.found = 'silent'
    this.onChange()
  }
}
