import { promptFor, type Seat, type Typed } from '#engine/core/game'
import type { Entry } from '../saves/format'
import type { History } from '../saves/history'
import type { Journal } from '../saves/journal'
import { Bots } from './bots'
import { Feed } from './feed'
import type { Guest } from './guests'
import { malformed, type Refused } from './refusal'
import type { Table } from './table'

export interface SentMove {
  id: number
  prompt: number
  move: Typed
}

/** One match at a table. Whatever happens in it is saved first, and only then kept and told. */
export class Play {
  readonly #table: Table
  readonly #journal: Journal
  readonly #feed: Feed
  readonly bots: Bots
  /** The talk that is open, and the seats that are done with it. */
  talk: { id: number; ready: Set<Seat> } | undefined

  constructor(
    table: Table,
    readonly history: History,
    journal: Journal,
  ) {
    this.#table = table
    this.#journal = journal
    this.#feed = new Feed(history)
    this.bots = new Bots(table, this)
    this.#followTalk()
  }

  show(guest: Guest): void {
    guest.line?.send(this.#feed.whole(this.#table.seatOf(guest) ?? 'spectator'))
  }

  move(seat: Seat, { id, prompt, move: sent }: SentMove, sender?: Guest): Refused | undefined {
    const { game, match } = this.history
    const next = this.history.lastMove(seat) + 1
    if (id < next) return void sender?.line?.send({ type: 'step', view: {}, log: [], ack: id })
    if (id > next) return { reason: 'malformed', detail: `id: the next move is ${next}` }

    const { data: parsed, error } = game.schemas.move.safeParse(sent)
    if (error) return malformed(error)
    const people = this.history.holders.flatMap(({ bot }, other) => (bot ? [] : other))
    const move = game.withPeople?.(parsed, people) ?? parsed
    const { view } = match.report(seat, match.mark)
    if (promptFor(game, view, move)?.id !== prompt) return 'promptClosed'
    const trial = match.try(seat, move)
    if (typeof trial === 'string') return { rule: trial }

    const entry = { seat, id, move: { ...move } }
    if (!this.#save(entry)) return 'notSaved'
    const since = match.mark
    match.keep(trial)
    this.history.add(entry)
    this.#tell(since, sender && { seat, id })
    this.bots.heard(since)
    if (this.#followTalk() || match.result) this.#table.publish()
    else this.bots.wake()
  }

  /** Saves and tells anything but a move. */
  write(entry: Entry): Refused | undefined {
    if ('note' in entry && entry.note === 'exported') this.#journal.appendWhenPossible(entry)
    else if (!this.#save(entry)) return 'notSaved'
    const since = this.history.match.mark
    // Told to the seats as they were: whoever changes seat is then shown the whole game anew.
    const audience = this.#audience()
    this.history.add(entry)
    this.#tell(since, undefined, audience)
  }

  close(): void {
    this.bots.stop()
    this.#journal.close()
  }

  #save(entry: Entry): boolean {
    return this.#table.saving(() => this.#journal.append(entry))
  }

  #audience(): { guest: Guest; seat: Seat | null }[] {
    return this.#table.guests.present.map((guest) => ({ guest, seat: this.#table.seatOf(guest) }))
  }

  #tell(since: number, ack?: { seat: Seat; id: number }, audience = this.#audience()): void {
    const spectators = audience.filter(({ seat }) => seat === null)
    for (const { guest, seat } of audience) {
      if (seat === null) continue
      const frame = this.#feed.step(seat, since, seat === ack?.seat ? ack.id : undefined)
      if (frame) guest.line?.send(frame)
    }
    const frame = spectators.length > 0 && this.#feed.step('spectator', since)
    if (frame) for (const { guest } of spectators) guest.line?.send(frame)
  }

  /** Whether a talk has opened or closed. */
  #followTalk(): boolean {
    const { game, match } = this.history
    const id = game.talk?.(match.report('spectator', match.mark).view)
    if (id === this.talk?.id) return false
    this.talk = id === undefined ? undefined : { id, ready: new Set() }
    return true
  }
}
