import { isPresent, type Guest } from './guests'
import type { Table } from './table'

/** Long enough that a locked phone does not hand the table to a rival. */
const GRACE_MS = 60_000

/** At a table with no owner, the first to sit down runs it, until they leave it or stay away. */
export class Steward {
  guest: Guest | undefined
  #grace: NodeJS.Timeout | undefined
  #abandoned = false

  constructor(readonly table: Table) {}

  review(): void {
    if (!this.guest || this.table.seatOf(this.guest) === null) this.guest = this.#successor()
    if (!this.guest || isPresent(this.guest)) return this.stop()
    this.#grace ??= setTimeout(() => this.#giveUp(), GRACE_MS)
  }

  stop(): void {
    clearTimeout(this.#grace)
    this.#grace = undefined
  }

  #successor(): Guest | undefined {
    const { guests } = this.table
    const seated = guests.all.filter((guest) => this.table.seatOf(guest) !== null)
    const player = seated.find(isPresent)
    if (player) this.#abandoned = false
    // Once every player has gone, whoever comes next must be able to clear the table.
    return player ?? (this.#abandoned ? guests.present[0] : seated[0])
  }

  #giveUp(): void {
    this.stop()
    this.#abandoned = true
    this.guest = this.#successor()
    if (!this.guest) this.table.settings = { ...this.table.settings, locked: false }
    this.table.publish()
  }
}
