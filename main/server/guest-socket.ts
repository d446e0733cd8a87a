import { guestMessage, type GuestMessage } from '#engine/protocol/guest-messages'
import type { HostMessage } from '#engine/protocol/host-messages'
import { PLAIN_PROTOCOL, PROTOCOL } from '#engine/protocol/version'
import type { Farewell } from '#engine/protocol/words'
import { version } from '../../package.json'
import { arrive, depart } from '../table/arrival'
import { obey } from '../table/commands'
import type { Guest, Line } from '../table/guests'
import { explain, malformed, type Refused } from '../table/refusal'
import type { Table } from '../table/table'
import { TokenBucket } from './token-bucket'
import type { GuestConnections } from './guest-connections'
import { POLICY_VIOLATION, type Link } from './link'
import { readJson, send } from './wire'

/** One page's socket to the table: parse, limit, authenticate, route. */
export class GuestSocket implements Line {
  #at: { table: Table; guest: Guest } | undefined
  readonly #allowance: TokenBucket
  /** Even refusals are rationed: whoever runs through these is not reading them. */
  readonly #warnings: TokenBucket

  constructor(
    readonly socket: Link,
    readonly address: string,
    readonly owner: boolean,
    readonly reception: GuestConnections,
  ) {
    const { messagesPerSecond, messageBurst, silenceMs, backlogBytes } = reception.limits
    this.#allowance = new TokenBucket(messagesPerSecond, messageBurst)
    this.#warnings = new TokenBucket(messagesPerSecond, messageBurst)
    const mute = setTimeout(() => {
      socket.close(POLICY_VIOLATION, `Said nothing for ${silenceMs / 1000} s`)
    }, silenceMs)
    socket.once('message', () => clearTimeout(mute))
    socket.on('message', (data: Buffer) => this.#receive(data))
    socket.on('ping', () => socket.bufferedAmount > backlogBytes && socket.terminate())
    socket.once('close', () => {
      clearTimeout(mute)
      if (this.#at) depart(this.#at.table, this.#at.guest, this)
    })
  }

  send(message: HostMessage | string): void {
    send(this.socket, message, this.reception.limits.backlogBytes)
  }

  dismiss(reason: Farewell): void {
    this.send({ type: 'bye', reason })
    this.socket.close()
  }

  /** Starts over, with whatever table is open now. */
  greet(): void {
    this.#at = undefined
    this.reception.waiting.join(this, this.address)
    const table = this.reception.table?.id ?? null
    const protocol = this.socket.isEncrypted ? PROTOCOL : PLAIN_PROTOCOL
    this.send({ type: 'greeting', protocol, version, table })
  }

  #receive(data: Buffer): void {
    // A socket that has been displaced or removed may still have messages on the way.
    if (!this.socket.isOpen) return
    const { messageBytes, messagesPerSecond } = this.reception.limits
    const allowed = this.#allowance.take()
    if (!allowed && !this.#warnings.take()) {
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
      this.reception.log(`A "${message.type}" message failed: ${(fault as Error).stack}`)
      this.#refuse('hostFault', message)
    }
  }

  #route(message: GuestMessage): Refused | undefined {
    const { table, joins, seatRequests, waiting } = this.reception
    if (message.type === 'ping') return void this.send({ type: 'pong' })
    if (!table) return 'noTable'
    if (message.type === 'hello') {
      if (message.table !== table.id) return 'noTable'
      if (this.#at) return { reason: 'malformed', detail: 'hello has been said already' }
      const arrived = arrive(table, this, message.token, () => joins.take(this.address))
      if (typeof arrived === 'string') return void this.dismiss(arrived)
      this.#at = { table, guest: arrived }
      return void waiting.leave(this)
    }
    if (!this.#at) return 'sayHelloFirst'
    if (message.type === 'askSeat' && !this.owner && !seatRequests.take(this.address)) {
      return 'tooManyRequests'
    }
    return obey(table, this.#at.guest, message)
  }

  #refuse(refused: Refused, message?: GuestMessage): void {
    const move = message?.type === 'move' ? message.id : undefined
    this.send({ type: 'refused', ...explain(refused), move })
  }
}
