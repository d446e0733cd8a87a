import type { LanAddress, Network } from '#engine/protocol/owner-messages'
import { lanAddresses } from '../lan/addresses'
import { advertise } from '../lan/advert'
import { programName } from '../lan/program-name'
import type { Stoppable } from '../lan/mdns'
import { LOOPBACK, type Listener } from './listener'

/** Node is not told when the machine's addresses change. */
const LOOK_AGAIN_MS = 2000

/** How guests get to the host: the open port, the advert, and the address for the QR code. */
export class LanAccess {
  #open = false
  #addresses: LanAddress[] = []
  #picked: string | undefined
  #advert: Stoppable | undefined
  #advertState: Network['advert'] = 'off'
  #timer: NodeJS.Timeout | undefined

  constructor(
    readonly listener: Listener,
    readonly host: { id: string; loopback: boolean },
    readonly onChange: () => void,
  ) {}

  get #chosen(): string | null {
    if (this.host.loopback) return LOOPBACK
    const picked = this.#addresses.find(({ address }) => address === this.#picked)
    return (picked ?? this.#addresses[0])?.address ?? null
  }

  get invite(): string | null {
    return this.#open && this.#chosen ? `http://${this.#chosen}:${this.listener.port}` : null
  }

  get network(): Network {
    return {
      platform: process.platform,
      program: programName(process.execPath, process.platform),
      port: this.listener.port,
      open: this.listener.isOpen,
      addresses: this.#addresses,
      chosen: this.#chosen,
      advert: this.#advertState,
      visitors: this.listener.visitors.size,
    }
  }

  pick(address: string): void {
    this.#picked = address
    this.onChange()
  }

  look(): void {
    if (!this.host.loopback) this.#addresses = lanAddresses()
    this.onChange()
  }

  async setOpen(open: boolean): Promise<void> {
    if (open === this.#open) return
    const shared = open && !this.host.loopback
    await this.listener.setOpen(shared)
    this.#open = open
    if (shared) this.#announce()
    else await this.stop()
    this.look()
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer)
    await this.#advert?.stop()
    this.#advert = undefined
    this.#advertState = 'off'
  }

  #announce(): void {
    this.#timer = setInterval(() => this.look(), LOOK_AGAIN_MS)
    this.#advert = advertise({
      host: this.host.id,
      port: this.listener.port,
      onChange: (state) => {
        this.#advertState = state
        this.onChange()
      },
    })
  }
}
