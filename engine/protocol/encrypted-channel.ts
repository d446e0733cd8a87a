import type { FrameCipher, Plaintext } from './frame-cipher'
import { answerOffer, makeOffer, type HostIdentity } from './handshake'

/** What a channel needs from its socket, and tells its user. */
export interface ChannelEvents {
  write(frame: Uint8Array<ArrayBuffer>): void
  /** Messages can be sent from now on. A guest gets the key that the host has proven to hold. */
  opened(hostKey?: string): void
  heard(message: Plaintext): void
  /** A frame was not what it had to be. The channel is closed, and the socket must close too. */
  failed(): void
}

/** Runs a step of a handshake, at once or when its turn comes. */
export type Scheduler = (step: () => Promise<void>) => void

/**
 * One end of an encrypted connection, over any socket. The host, the page, the relay and the tests
 * all use this one. The host sends its offer, the guest answers, and the host speaks first.
 */
export class EncryptedChannel {
  readonly #events: ChannelEvents
  readonly #schedule: Scheduler
  #state: 'handshake' | 'open' | 'closed' = 'handshake'
  /** Set only while it is the other end's turn in the handshake. */
  #nextStep: ((frame: Uint8Array) => Promise<void>) | undefined
  #cipher: FrameCipher | undefined
  #hostKey: string | undefined

  private constructor(events: ChannelEvents, schedule: Scheduler = (step) => void step()) {
    this.#events = events
    this.#schedule = schedule
  }

  static asHost(
    identity: HostIdentity,
    events: ChannelEvents,
    schedule?: Scheduler,
  ): EncryptedChannel {
    const channel = new EncryptedChannel(events, schedule)
    channel.#run(async () => {
      const { offer, finish } = await makeOffer(identity)
      channel.#nextStep = async (answer) => {
        channel.#cipher = await finish(answer)
        channel.#open()
      }
      channel.#write(offer)
    })
    return channel
  }

  static asGuest(events: ChannelEvents): EncryptedChannel {
    const channel = new EncryptedChannel(events)
    channel.#nextStep = async (offer) => {
      const { answer, hostKey, cipher } = await answerOffer(offer)
      channel.#cipher = cipher
      channel.#hostKey = hostKey
      channel.#write(answer)
    }
    return channel
  }

  get isOpen(): boolean {
    return this.#state === 'open'
  }

  /** False unless the channel is open. See `FrameCipher.seal` for `padTo`. */
  send(message: string | Uint8Array, padTo?: number): boolean {
    if (!this.isOpen || !this.#cipher) return false
    this.#events.write(this.#cipher.seal(message, padTo))
    return true
  }

  /** Takes each frame from the socket. A text frame is never right. */
  receive(frame: Uint8Array | string): void {
    if (this.#state === 'closed') return
    if (typeof frame === 'string') return this.#fail()
    const step = this.#nextStep
    this.#nextStep = undefined
    if (step) return this.#run(() => step(frame))

    const message = this.#decrypt(frame)
    if (!message) return this.#fail()
    this.#open()
    if (this.isOpen) this.#events.heard(message)
  }

  /** Nothing more is sent, heard or computed. */
  close(): void {
    this.#state = 'closed'
  }

  #decrypt(frame: Uint8Array): Plaintext | undefined {
    try {
      return this.#cipher?.open(frame)
    } catch {
      return undefined
    }
  }

  #run(step: () => Promise<void>): void {
    this.#schedule(async () => {
      if (this.#state !== 'closed') await step().catch(() => this.#fail())
    })
  }

  #write(frame: Uint8Array): void {
    if (this.#state !== 'closed') this.#events.write(Uint8Array.from(frame))
  }

  #open(): void {
    if (this.#state !== 'handshake') return
    this.#state = 'open'
    this.#events.opened(this.#hostKey)
  }

  #fail(): void {
    if (this.#state === 'closed') return
    this.close()
    this.#events.failed()
  }
}
