import type { Limits } from '#engine/protocol/limits'
import type { Party } from '../party/party'
import type { Log } from '../problem'
import { RateLimitByAddress } from './token-bucket'
import { GuestSocket, type GuestHost } from './guest-socket'
import type { Link } from './link'
import { PendingConnections } from './pending-connections'

/** Every guest's socket, and the one party that they are shown to. */
export class GuestConnections implements GuestHost {
  #party: Party | undefined
  readonly #sockets = new Set<GuestSocket>()
  readonly waiting: PendingConnections<GuestSocket>
  readonly joins: RateLimitByAddress
  readonly seatRequests: RateLimitByAddress

  constructor(
    readonly limits: Limits,
    readonly log: Log,
  ) {
    this.waiting = new PendingConnections(limits.socketsPerAddress, (oldest) => {
      oldest.dismiss('tooManyFromAddress')
    })
    this.joins = new RateLimitByAddress(limits.joinsPerMinute)
    this.seatRequests = new RateLimitByAddress(limits.seatRequestsPerMinute)
  }

  get party(): Party | undefined {
    return this.#party
  }

  admit(socket: Link, address: string, owner: boolean): void {
    const guest = new GuestSocket(socket, address, owner, this)
    this.#sockets.add(guest)
    socket.once('close', () => {
      this.#sockets.delete(guest)
      this.waiting.leave(guest)
    })
    guest.greet()
  }

  /** Closes the party that was open, and greets everyone anew. */
  show(party: Party | undefined): void {
    this.#party?.close()
    this.#party = party
    for (const guest of this.#sockets) guest.greet()
  }
}
