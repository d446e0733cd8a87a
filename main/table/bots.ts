import { everySeat, type BaseView, type Seat } from '#engine/core/game'
import { PACE_FACTOR } from '#engine/protocol/words'
import { BotSeat } from './bot-seat'
import type { Play } from './play'
import type { Table } from './table'
import { TableTalk } from './table-talk'

/** Longer than a bot thinks, so that how long it took says nothing of its hand. */
const PAUSE_MS = 1000
/** People who play fast must not leave the bots waiting for scenes that were skipped. */
const MOST_BEHIND_MS = 8000

/** The bots at a table, and the manners that they share: when to wait, and for whom. */
export class Bots {
  readonly #seats = new Map<Seat, BotSeat>()
  readonly #talk: TableTalk
  /** When the table will have taken in what has happened in the open. */
  #readAt = 0
  #stopped = false

  constructor(
    readonly table: Table,
    readonly play: Play,
  ) {
    this.#talk = new TableTalk(table, play.history.game)
  }

  get #factor(): number {
    return PACE_FACTOR[this.table.settings.pace]
  }

  /** Takes note of the public events since a mark. Secret ones must not change the pace. */
  heard(since: number): void {
    if (this.#factor === 0 || !this.table.holders.some(({ bot }) => bot)) return
    const { game, match } = this.play.history
    const now = performance.now()
    for (const event of match.report('spectator', since).events) {
      const readAt = Math.max(now, this.#readAt) + game.readingTime(event) * this.#factor
      this.#readAt = Math.min(readAt, now + MOST_BEHIND_MS * this.#factor)
      this.#talk.remarkOn(event, this.#readAt - now)
    }
  }

  /** The earliest time for a move that a bot began to think about at `since`. */
  dueAt(since: number): number {
    return this.#factor === 0 ? since : Math.max(since + PAUSE_MS, this.#readAt)
  }

  /** Whether the table is still talking, or another bot may be about to make an offer. */
  mustWait(seat: Seat): boolean {
    const { talk } = this.play
    const talking = everySeat(this.table.holders.length).some(
      (other) => talk && !talk.ready.has(other) && this.table.isAttended(other),
    )
    return talking || [...this.#seats].some(([other, bot]) => other !== seat && bot.isDealing)
  }

  /** Whether a person who is there has yet to answer this seat's offer. */
  awaitsPerson(view: BaseView): boolean {
    const seats = this.play.history.game.offeredTo?.(view) ?? []
    return this.#factor > 0 && seats.some((seat) => this.table.isAttended(seat))
  }

  /** Call after any change: seats and unseats bots, and lets each see whether it has to act. */
  wake(): void {
    if (this.#stopped) return
    for (const [seat, { bot: level, portrait }] of this.table.holders.entries()) {
      if (this.#seats.get(seat)?.level === (level ?? undefined)) continue
      this.#seats.get(seat)?.stop()
      if (level) this.#seats.set(seat, new BotSeat(this, seat, level, portrait))
      else this.#seats.delete(seat)
    }
    // All must have heard the news before any asks whether the others are still dealing.
    for (const bot of this.#seats.values()) bot.listen()
    for (const bot of this.#seats.values()) bot.act()
  }

  stop(): void {
    this.#stopped = true
    this.#talk.stop()
    for (const bot of this.#seats.values()) bot.stop()
  }
}
