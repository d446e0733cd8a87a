import { guestMessage, type GuestMessage } from '#engine/protocol/guest-messages'
import type { HostMessage } from '#engine/protocol/host-messages'
import type { Limits } from '#engine/protocol/limits'
import { PLAIN_PROTOCOL, PROTOCOL } from '#engine/protocol/version'
import type { CloseReason } from '#engine/protocol/words'
import { version } from '../../package.json'
import { arrive, depart } from '../party/arrival'
import { handleCommand, isPlay } from '../party/commands/index'
import type { Party } from '../party/party'
import type { Connection, Session } from '../party/presence'
import type { Log } from '../problem'
import { explain, malformed, type Refused } from '../table/refusal'
import type { PendingConnections } from './pending-connections'
import { TokenBucket, type RateLimitByAddress } from './token-bucket'
import { POLICY_VIOLATION, type Link } from './link'
import { readJson, send } from './wire'

/** What all guests' sockets share. */
export interface GuestHost {
  readonly party: Party | undefined
  readonly limits: Limits
  readonly log: Log
  /** The sockets that have not said hello yet. */
  readonly waiting: PendingConnections<GuestSocket>
  readonly joins: RateLimitByAddress
  readonly seatRequests: RateLimitByAddress
}

/** The messages that put a question on somebody's screen. */
const REQUESTS: GuestMessage['type'][] = ['askSeat', 'askReturn', 'takeBack']

/** One page's socket to the party: parse, limit, authenticate, route. */
export class GuestSocket implements Connection {
  #at: { party: Party; session: Session } | undefined
  readonly #rateLimit: TokenBucket
  /** Refusals are limited too: a sender that exceeds this is not reading them, and is closed. */
  readonly #refusalLimit: TokenBucket
  /** A change to the party is synced to disk and sent to everyone, so it has a lower rate. */
  readonly #changes: TokenBucket

  constructor(
    readonly socket: Link,
    readonly address: string,
    readonly owner: boolean,
    readonly host: GuestHost,
  ) {
    const { messagesPerSecond, messageBurst, silenceMs, backlogBytes } = host.limits
    this.#rateLimit = new TokenBucket(messagesPerSecond, messageBurst)
    this.#changes = new TokenBucket(messagesPerSecond / 10, messageBurst)
    this.#refusalLimit = new TokenBucket(messagesPerSecond, messageBurst)
    const silence = setTimeout(() => {
      socket.close(POLICY_VIOLATION, `Said nothing for ${silenceMs / 1000} s`)
    }, silenceMs)
    socket.once('message', () => clearTimeout(silence))
    socket.on('message', (data: Buffer) => this.#receive(data))
    socket.on('ping', () => socket.bufferedAmount > backlogBytes && socket.terminate())
    socket.once('close', () => {
      clearTimeout(silence)
      if (this.#at) depart(this.#at.party, this.#at.session)
    })
  }

  send(message: HostMessage | string, padTo?: number): void {
    send(this.socket, message, this.host.limits.backlogBytes, padTo)
  }

  dismiss(reason: CloseReason): void {
    this.send({ type: 'bye', reason })
    this.socket.close()
  }

  /** Starts over, with whatever party is open now. */
  greet(): void {
    this.#at = undefined
    this.host.waiting.join(this, this.address)
    const table = this.host.party?.state.id ?? null
    const protocol = this.socket.isEncrypted ? PROTOCOL : PLAIN_PROTOCOL
    this.send({ type: 'greeting', protocol, version, table })
  }

  #receive(data: Buffer): void {
    // A socket that has been displaced or removed may still have messages on the way.
    if (!this.socket.isOpen) return
    const { messageBytes, messagesPerSecond } = this.host.limits
    const allowed = this.#rateLimit.take()
    if (!allowed && !this.#refusalLimit.take()) {
      return this.socket.close(POLICY_VIOLATION, `More than ${messagesPerSecond} messages a second`)
    }
    if (data.length > messageBytes) {
      return this.#refuse({ reason: 'tooBig', detail: `at most ${messageBytes} bytes` })
    }
    const { data: message, error } = guestMessage.safeParse(readJson(data))
    if (error) return this.#refuse(malformed(error))
    if (!allowed) {
      const detail = `at most ${messagesPerSecond} messages a second`
      return this.#refuse({ reason: 'tooFast', detail }, message)
    }
    try {
      const refused = this.#route(message)
      if (refused) this.#refuse(refused, message)
    } catch (fault) {
      this.host.log(`A "${message.type}" message failed: ${(fault as Error).stack}`)
      this.#refuse('hostFault', message)
    }
  }

  #route(message: GuestMessage): Refused | undefined {
    const { party, joins, seatRequests, waiting } = this.host
    if (message.type === 'ping') return void this.send({ type: 'pong' })
    if (!party) return 'noTable'
    if (message.type === 'hello') {
      if (message.table !== party.state.id) return 'noTable'
      if (this.#at) return { reason: 'malformed', detail: 'hello has been said already' }
      const arrived = arrive(party, this, message, () => joins.take(this.address))
      if (typeof arrived === 'string') return void this.dismiss(arrived)
      this.#at = { party, session: arrived }
      return void waiting.leave(this)
    }
    if (!this.#at) return 'sayHelloFirst'
    if (REQUESTS.includes(message.type) && !this.owner && !seatRequests.take(this.address)) {
      return 'tooManyRequests'
    }
    if (!isPlay(message) && !this.owner && !this.#changes.take()) return 'tooFast'
    return handleCommand(party, this.#at.session, message)
  }

  #refuse(refused: Refused, message?: GuestMessage): void {
    const move = message?.type === 'move' ? message.id : undefined
    this.send({ type: 'refused', ...explain(refused), move })
  }
}
