import type { Seat } from '#engine/core/game'

export interface Wait {
  /** What the person owes: a move, or a Ready to the talk with this id. */
  readonly owes: 'move' | number
  ms: number
  /** The part of `ms` for which the optional clock ran. */
  clockMs: number
  /** When they were last nudged. */
  nudgedAt?: number
}

/** How long a table has been waiting for each of its people. */
export class Waits {
  readonly #waits = new Map<Seat, Wait>()

  get all(): [Seat, Wait][] {
    return [...this.#waits]
  }

  of(seat: Seat): Wait | undefined {
    return this.#waits.get(seat)
  }

  /** A wait goes on for as long as the same thing is owed. Undefined ends it. */
  set(seat: Seat, owes: Wait['owes'] | undefined): void {
    if (owes === undefined) this.#waits.delete(seat)
    else if (this.of(seat)?.owes !== owes) this.#waits.set(seat, { owes, ms: 0, clockMs: 0 })
  }
}
