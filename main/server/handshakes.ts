import { setImmediate as nextTurn } from 'node:timers/promises'
import type { WebSocket } from 'ws'
import { EncryptedChannel } from '#engine/protocol/encrypted-channel'
import type { HostIdentity } from '#engine/protocol/handshake'
import type { Limits } from '#engine/protocol/limits'
import { Link, POLICY_VIOLATION } from './link'
import { RateLimitByAddress } from './token-bucket'

const TRY_AGAIN_LATER = 1013

/**
 * Runs one step in each turn of the event loop, and takes the addresses in turn. So a move waits
 * for one step at most, and a phone that wakes during a flood for one step of each flooder.
 */
export class FairScheduler {
  readonly #waiting = new Map<string, (() => Promise<void>)[]>()
  #running = false

  add(address: string, step: () => Promise<void>): void {
    const steps = this.#waiting.get(address) ?? []
    steps.push(step)
    this.#waiting.set(address, steps)
    if (!this.#running) void this.#run()
  }

  async #run(): Promise<void> {
    this.#running = true
    // A Map's iterator also visits what is set meanwhile, so setting anew goes to the back.
    for (const [address, steps] of this.#waiting) {
      await nextTurn()
      await steps.shift()?.()
      this.#waiting.delete(address)
      if (steps.length > 0) this.#waiting.set(address, steps)
    }
    this.#running = false
  }
}

/** The host's side of every handshake. Each costs some milliseconds, so they are rate-limited. */
export class Handshakes {
  readonly #scheduler = new FairScheduler()
  readonly #rateLimit: RateLimitByAddress

  constructor(
    readonly identity: HostIdentity,
    readonly limits: Limits,
  ) {
    this.#rateLimit = new RateLimitByAddress(limits.handshakesPerMinute)
  }

  /** Calls `onOpen` unless the handshake is refused, fails or is never answered. */
  accept(socket: WebSocket, address: string, owner: boolean, onOpen: (link: Link) => void): void {
    const { handshakesPerMinute, silenceMs, backlogBytes } = this.limits
    if (!owner && !this.#rateLimit.take(address)) {
      socket.close(TRY_AGAIN_LATER, `More than ${handshakesPerMinute} handshakes a minute`)
      return void socket.once('message', () => socket.terminate())
    }
    const link = new Link(socket, (events) =>
      EncryptedChannel.asHost(this.identity, events, (step) => this.#scheduler.add(address, step)),
    )
    const silence = setTimeout(() => {
      link.close(POLICY_VIOLATION, `Said nothing for ${silenceMs / 1000} s`)
    }, silenceMs)
    link.on('ping', () => !link.isOpen && link.bufferedAmount > backlogBytes && link.terminate())
    link.once('close', () => clearTimeout(silence))
    link.once('open', () => {
      clearTimeout(silence)
      if (link.isOpen) onOpen(link)
    })
  }
}
