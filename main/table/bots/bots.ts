import type { Level } from '#engine/core/bot'
import type { BaseView, Seat, Typed } from '#engine/core/game'
import type { ChatLine } from '#engine/protocol/host-messages'
import { PACE_FACTOR } from '#engine/protocol/words'
import { BotSeat, type Pacing } from './bot-seat'
import type { BotTable } from './bot-table'
import { Remarks } from './remarks'

/** Longer than a bot thinks, so that how long it took says nothing of its hand. */
const PAUSE_MS = 1000
/** Between the steps of one decision, which was thought through before the first of them. */
const STEP_MS = 50
/** People who play fast must not leave the bots waiting for scenes that were skipped. */
const MOST_BEHIND_MS = 8000

/** The bots of one match, and what they share: when to wait, and for whom. */
export class Bots implements Pacing {
  readonly #seats = new Map<Seat, BotSeat>()
  readonly #remarks: Remarks
  /** How far the log has been read. A resumed game's is old news. */
  #mark: number
  /** When the table will have taken in what has happened in the open. */
  #readAt = 0
  /** Who has skipped the scenes since the last one was added. */
  readonly #skipped = new Set<Seat>()
  #stopped = false

  constructor(readonly table: BotTable) {
    const { entries, match } = table.match.history
    this.#remarks = new Remarks(table)
    this.#mark = entries.length === 0 ? 0 : match.mark
  }

  get #factor(): number {
    return PACE_FACTOR[this.table.pace()]
  }

  dueAt(since: number, level: Level, isFurtherStep: boolean): number {
    if (this.#factor === 0) return since
    if (isFurtherStep && !this.table.isOnTelevision()) return since + STEP_MS
    const pause = this.table.match.history.game.botPause?.(level) ?? PAUSE_MS
    return Math.max(since + pause, this.#readAt)
  }

  /** The bots stop waiting for the scenes once every player who is there has skipped them. */
  skipScenes(seat: Seat): void {
    const { table } = this
    this.#skipped.add(seat)
    const isWatching = (_: unknown, other: Seat): boolean =>
      table.isAttended(other) && !this.#skipped.has(other)
    if (table.match.history.holders.some(isWatching) || table.isOnTelevision()) return
    this.#readAt = 0
    this.wake()
  }

  mustWait(seat: Seat): boolean {
    const { match } = this.table
    const talking =
      match.talk !== undefined &&
      match.history.holders.some(
        (_, other) => !match.isReady(other) && this.table.isAttended(other),
      )
    return talking || [...this.#seats].some(([other, bot]) => other !== seat && bot.isDealing)
  }

  awaitsPerson(view: BaseView): boolean {
    const seats = this.table.match.history.game.offeredTo?.(view) ?? []
    return this.#factor > 0 && seats.some((seat) => this.table.isAttended(seat))
  }

  /** Seats and unseats bots as the match's holders say, and lets each see whether it has to act. */
  wake(): void {
    if (this.#stopped) return
    for (const [seat, { bot: level, portrait }] of this.table.match.history.holders.entries()) {
      if (this.#seats.get(seat)?.level === (level ?? undefined)) continue
      this.#seats.get(seat)?.stop()
      if (level) this.#seats.set(seat, new BotSeat(this.table, this, seat, level, portrait))
      else this.#seats.delete(seat)
    }
    this.#readLog()
    // All must have heard the news before any asks whether the others are still dealing.
    for (const bot of this.#seats.values()) bot.listen()
    for (const bot of this.#seats.values()) bot.act()
  }

  hear(line: ChatLine): void {
    this.#remarks.replyTo(line)
  }

  stop(): void {
    this.#stopped = true
    this.#remarks.stop()
    for (const bot of this.#seats.values()) bot.stop()
  }

  #readingTime(event: Typed): number {
    const { game } = this.table.match.history
    const least = this.table.isOnTelevision() ? undefined : game.leastReadingTime?.(event)
    return (least ?? game.readingTime(event)) * this.#factor
  }

  /** Takes note of the new public events. Secret ones must not change the pace. */
  #readLog(): void {
    const { match } = this.table.match.history
    const since = this.#mark
    this.#mark = match.mark
    if (since === match.mark || this.#factor === 0 || this.#seats.size === 0) return
    const now = this.table.clock.now()
    const events = match.report('spectator', since).events.filter(({ type }) => type !== 'note')
    for (const event of events) {
      this.#skipped.clear()
      const readAt = Math.max(now, this.#readAt) + this.#readingTime(event)
      this.#readAt = Math.min(readAt, now + MOST_BEHIND_MS * this.#factor)
    }
    if (events.length > 0) this.#remarks.on(events)
  }
}
