import type { NearbyTable } from '#engine/protocol/owner-messages'
import type { Stoppable } from '../lan/mdns'
import { browse } from '../lan/nearby'

/** Looks for tables nearby, for just as long as one of the owner's pages is showing them. */
export class NearbyBrowser {
  nearby: NearbyTable[] = []
  readonly #pages = new Set<object>()
  #browser: Stoppable | undefined

  constructor(
    readonly host: { id: string; loopback: boolean },
    readonly onChange: () => void,
  ) {}

  async set(page: object, looking: boolean): Promise<void> {
    if (looking) this.#pages.add(page)
    else this.#pages.delete(page)
    if (this.#pages.size === 0 || this.host.loopback) return this.stop()
    this.#browser ??= browse({
      host: this.host.id,
      onChange: (tables) => {
        this.nearby = tables
        this.onChange()
      },
    })
  }

  async stop(): Promise<void> {
    const browser = this.#browser
    this.#browser = undefined
    this.nearby = []
    await browser?.stop()
  }
}
