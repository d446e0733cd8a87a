import type { BaseOptions, Game, Seat } from '#engine/core/game'
import type { Limits } from '#engine/protocol/limits'
import type { Stage } from '#engine/protocol/words'
import { newId } from '../ids'
import type { Log } from '../problem'
import type { Holder, Settings } from '../saves/format'
import type { History } from '../saves/history'
import type { SaveStore } from '../saves/save-store'
import { Chat } from './chat'
import { Guests, isPresent, type Guest, type Line } from './guests'
import type { SeatRequest } from './handover'
import { Play } from './play'
import { Steward } from './steward'
import { tableViews } from './table-view'
import type { Thinker } from './thinker'

/** What the host gives a table. */
export interface House {
  limits: Limits
  shelf: SaveStore
  thinker: Thinker
  log: Log
  invite(): string | null
  onChange(): void
}

/** Who is here, who sits where, and the match in play. What guests may do to it is in commands.ts. */
export class Table {
  readonly guests = new Guests()
  readonly chat: Chat
  readonly requests = new Map<Guest, SeatRequest>()
  readonly steward: Steward | undefined
  options: BaseOptions
  settings: Settings
  /** The seats before a game starts. From then on its history has them. */
  lobby: Holder[] = []
  play: Play | undefined
  cannotSave = false
  readonly #published = new WeakMap<Line, string>()

  constructor(
    readonly house: House,
    public game: Game,
    how: { lan: boolean; unattended: boolean },
    readonly id = newId(),
  ) {
    this.chat = new Chat(this.guests, house.limits.chatLines)
    this.options = game.schemas.options.parse({})
    this.settings = { lan: how.lan, pace: 'relaxed', locked: false }
    this.steward = how.unattended ? new Steward(this) : undefined
  }

  static resume(house: House, history: History, unattended: boolean): Table {
    const { game, settings, header, holders, match } = history
    const table = new Table(house, game, { lan: settings.lan, unattended }, header.table)
    table.options = match.deal.options
    table.settings = settings
    for (const { tokenHash, name } of holders) if (tokenHash) table.guests.expect(tokenHash, name)
    table.play = new Play(table, history, house.shelf.open(history))
    return table
  }

  get stage(): Stage {
    if (!this.play) return 'lobby'
    return this.play.history.match.result ? 'finished' : 'playing'
  }

  get holders(): readonly Holder[] {
    return this.play?.history.holders ?? this.lobby
  }

  /** How many people are here and seated, on other pages than the owner's. */
  get visitors(): number {
    return this.guests.present.filter((guest) => !guest.line.owner && this.seatOf(guest) !== null)
      .length
  }

  seatOf(guest: Guest): Seat | null {
    const seat = this.holders.findIndex(({ tokenHash }) => tokenHash === guest.tokenHash)
    return seat < 0 ? null : seat
  }

  guestAt(seat: Seat): Guest | undefined {
    return this.guests.withHash(this.holders[seat]?.tokenHash ?? null)
  }

  /** Whether a person is there and playing the seat themselves. */
  isAttended(seat: Seat): boolean {
    return isPresent(this.guestAt(seat)) && !this.holders[seat]?.bot
  }

  isRunBy(guest: Guest): boolean {
    return guest.line?.owner === true || guest === this.steward?.guest
  }

  /** Runs a write to the disk, and keeps the owner told whether saving works. */
  saving(write: () => void): boolean {
    const couldNot = this.cannotSave
    try {
      write()
      this.cannotSave = false
    } catch (error) {
      this.cannotSave = true
      if (!couldNot) this.house.log(`The game cannot be saved, so it waits. ${String(error)}`)
    }
    if (couldNot !== this.cannotSave) this.#showTable()
    return !this.cannotSave
  }

  /** Call after any change but a move: tells those for whom the table looks different. */
  publish(): void {
    this.steward?.review()
    this.#showTable()
    this.play?.bots.wake()
    this.house.onChange()
  }

  close(): void {
    this.play?.close()
    this.steward?.stop()
  }

  #showTable(): void {
    for (const [{ line }, table] of tableViews(this)) {
      const frame = JSON.stringify({ type: 'table', table })
      if (this.#published.get(line) !== frame) line.send(frame)
      this.#published.set(line, frame)
    }
  }
}
