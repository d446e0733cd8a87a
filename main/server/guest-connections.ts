import type { Limits } from '#engine/protocol/limits'
import type { Log } from '../problem'
import type { Table } from '../table/table'
import { AllowanceByAddress } from './token-bucket'
import { GuestSocket } from './guest-socket'
import type { Link } from './link'
import { Queue } from './queue'

/** Every guest's socket, and the one table that they are shown to. */
export class GuestConnections {
  #table: Table | undefined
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

  get table(): Table | undefined {
    return this.#table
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

  /** Closes the table that was open, and greets everyone anew. */
  lay(table: Table | undefined): void {
    this.#table?.close()
    this.#table = table
    for (const guest of this.#sockets) guest.greet()
    table?.publish()
  }
}
