import type { Limits } from '#engine/protocol/limits'
import type { Party } from '../party/party'
import type { Log } from '../problem'
import { AllowanceByAddress } from './token-bucket'
import { GuestSocket, type GuestHost } from './guest-socket'
import type { Link } from './link'
import { Queue } from './queue'

/** Every guest's socket, and the one party that they are shown to. */
export class GuestConnections implements GuestHost {
  #party: Party | undefined
  readonly #sockets = new Set<GuestSocket>()
  readonly waiting: Queue<GuestSocket>
  readonly joins: AllowanceByAddress
  readonly seatRequests: AllowanceByAddress

  constructor(
    readonly limits: Limits,
    readonly log: Log,
  ) {
    this.waiting = new Queue(limits.socketsPerAddress, (oldest) => {
      oldest.dismiss('tooManyFromAddress')
    })
    this.joins = new AllowanceByAddress(limits.joinsPerMinute)
    this.seatRequests = new AllowanceByAddress(limits.seatRequestsPerMinute)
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
