import type { Game } from '#engine/core/game'
import { findGame } from '#engine/games/index'
import { Problem } from '../problem'
import type { LanAccess } from '../server/lan-access'
import type { GuestConnections } from '../server/guest-connections'
import { changeSettings } from '../table/lobby'
import { Table, type House } from '../table/table'

/** Opens, resumes and closes the host's one table, and keeps the door as open as it needs. */
export class TableLifecycle {
  #busy: Promise<unknown> = Promise.resolve()

  constructor(
    readonly house: House,
    readonly reception: GuestConnections,
    readonly door: LanAccess,
    /** With `--lan` the door stays open between tables. */
    readonly alwaysOpen: boolean,
  ) {}

  get table(): Table | undefined {
    return this.reception.table
  }

  /** The save that the table is writing to. */
  get saveInUse(): string | undefined {
    return this.table?.play?.history.header.id
  }

  open(gameId: string, lan: boolean, unattended = false): Promise<void> {
    const game = gameOf(gameId)
    const how = { lan: lan || this.alwaysOpen, unattended }
    return this.#inTurn(() => this.#lay(how.lan, () => new Table(this.house, game, how)))
  }

  resume(save: string, unattended = false): Promise<void> {
    return this.#inTurn(async () => {
      if (save === this.saveInUse) return
      const history = this.house.shelf.read(save)
      await this.#lay(history.settings.lan, () => Table.resume(this.house, history, unattended))
    })
  }

  share(): Promise<void> {
    return this.#inTurn(async () => {
      const { table } = this
      if (!table) throw new Problem('noTable')
      if (changeSettings(table, { lan: true })) throw new Problem('notSaved')
      await this.door.setOpen(true)
    })
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      this.reception.lay(undefined)
      await this.door.setOpen(this.alwaysOpen)
      this.house.onChange()
    })
  }

  /** The door first, so that the last table's guests do not walk into a private one. */
  async #lay(lan: boolean, make: () => Table): Promise<void> {
    const table = make()
    try {
      await this.door.setOpen(lan || this.alwaysOpen)
    } catch (error) {
      table.close()
      throw error
    }
    this.reception.lay(table)
  }

  /** The owner may have two pages open, and the port can only do one thing at a time. */
  #inTurn(change: () => Promise<void>): Promise<void> {
    const done = this.#busy.then(change)
    this.#busy = done.catch(() => {})
    return done
  }
}

function gameOf(id: string): Game {
  const game = findGame(id)
  if (!game) throw new Problem('unknownGame', `There is no game "${id}".`, id)
  return game
}
