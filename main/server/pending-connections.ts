/**
 * Connections that have not yet shown who they are. When an address has too many, its oldest goes
 * and not its newest, which may be a seat that is coming back.
 */
export class PendingConnections<Waiting> {
  readonly #addresses = new Map<Waiting, string>()

  constructor(
    readonly perAddress: number,
    readonly turnAway: (oldest: Waiting) => void,
  ) {}

  join(newcomer: Waiting, address: string): void {
    this.#addresses.set(newcomer, address)
    const sameAddress = [...this.#addresses].filter(([, from]) => from === address)
    for (const [oldest] of sameAddress.slice(0, -this.perAddress)) {
      this.leave(oldest)
      this.turnAway(oldest)
    }
  }

  leave(waiting: Waiting): void {
    this.#addresses.delete(waiting)
  }
}
