import { randomInt } from 'node:crypto'
import { at } from '#engine/core/at'
import type { Explanation, Remark } from '#engine/core/bot'
import { personaOf, type Persona } from '#engine/core/cast'
import { feelingOf, type Feeling } from '#engine/core/feelings'
import { winners, type Seat, type Typed } from '#engine/core/game'
import type { ChatLine } from '#engine/protocol/host-messages'
import { LINES_A_CUE, OVERTURES } from '#engine/protocol/words'
import type { Cancel } from '../../clock'
import type { BotTable } from './bot-table'

/** The least time between two remarks, so that the bots do not drown the people out. */
const QUIET_MS = 30_000
/** A bot that a person has just pleased or wronged speaks up sooner. */
const PROVOKED_QUIET_MS = 10_000
const REPLY_MS = 1200

interface Speaker {
  name: string
  seat: Seat
  portrait: Persona
}

/** A bot that stands in for a person wears their face, and says nothing in their name. */
function speakerAt({ match }: BotTable, seat: Seat): Speaker | undefined {
  const holder = match.history.holders[seat]
  const portrait = holder && personaOf(holder.portrait)
  return portrait && { name: holder.name, seat, portrait }
}

/** Makes the function that says the reason or the price of a move that this seat's bot has just made. */
export function explainerFor(table: BotTable, seat: Seat): (why: Explanation) => void {
  const game = table.match.history.game.id
  // Counted for each hearer, or the wording would tell one player of a whisper to another.
  const repeats = new Map<string, number>()
  return ({ to, reason, sum }) => {
    const from = speakerAt(table, seat)
    const line = repeats.get(`${reason} ${to}`) ?? 0
    repeats.set(`${reason} ${to}`, line + 1)
    if (from) table.say({ from, words: { persona: from.portrait, game, reason, sum, line } }, to)
  }
}

function pickOne<Item>(items: readonly Item[]): Item {
  return at(items, randomInt(items.length))
}

/**
 * The bots' banter. It follows public events and chance, and never what a bot holds or plans. A
 * remark is sent straight after its event, and a page holds it back until it has shown that.
 */
export class Remarks {
  #spokeAt = -Infinity
  /** No line is said twice in a game. */
  readonly #said = new Set<string>()
  #lastToReply: Seat | undefined
  #cancelRemark: Cancel | undefined
  #cancelReply: Cancel | undefined

  constructor(readonly table: BotTable) {}

  get #speakers(): Speaker[] {
    return this.table.match.history.holders.flatMap((_, seat) => speakerAt(this.table, seat) ?? [])
  }

  /** Takes the public events of one move, or of the deal. At most one bot remarks on them. */
  on(events: readonly Typed[]): void {
    const { entries, game, match } = this.table.match.history
    const seats = this.#speakers.map(({ seat }) => seat)
    if (seats.length === 0) return
    if (entries.length === 0) return this.#sayFirstOf([{ seat: pickOne(seats), cue: 'greet' }])
    if (match.result) {
      const gloats = winners(match.result).map((seat): Remark => ({ seat, cue: 'gloat' }))
      // The last word is worth a line that has been heard before.
      this.#said.clear()
      return this.#sayFirstOf([...gloats, { seat: pickOne(seats), cue: 'grumble' }])
    }
    const quietFor = this.table.clock.now() - this.#spokeAt
    const remarks = events.flatMap((event) => game.remarks?.(event) ?? [])
    const provoked = remarks.filter(
      ({ about, regard }) => regard && about !== undefined && !seats.includes(about),
    )
    if (quietFor >= QUIET_MS) this.#sayFirstOf([...provoked, ...remarks])
    else if (quietFor >= PROVOKED_QUIET_MS) this.#sayFirstOf(provoked)
  }

  /** One bot answers a player's one-tap phrase: the one whispered to, or else one with feelings for them. */
  replyTo({ from: { seat: player }, to, words }: ChatLine): void {
    if (!('phrase' in words) || player === null || this.#cancelReply) return
    const { game, match } = this.table.match.history
    const remarks = match.report('spectator').events.flatMap((event) => game.remarks?.(event) ?? [])
    const feels = ({ portrait, seat }: Speaker): Feeling | undefined =>
      feelingOf(portrait, seat, player, remarks)

    const hearers = this.#speakers.filter(({ name }) => to === null || name === to)
    const others = hearers.filter(({ seat }) => seat !== this.#lastToReply)
    const choice = [others.filter(feels), others, hearers].find(({ length }) => length > 0)
    if (!choice) return
    const from = pickOne(choice)
    const feeling = OVERTURES.includes(words.phrase) ? feels(from) : undefined
    const reply = { persona: from.portrait, replyTo: words.phrase, feeling }
    // Whom a player has whispered to is no business of the table's, so it must not steer this.
    if (to === null) this.#lastToReply = from.seat
    this.#cancelReply = this.table.clock.after(REPLY_MS, () => {
      this.#cancelReply = undefined
      this.table.say({ from, words: reply }, to === null ? undefined : player)
    })
  }

  stop(): void {
    this.#cancelRemark?.()
    this.#cancelReply?.()
  }

  #sayFirstOf(remarks: readonly Remark[]): void {
    const { clock, match } = this.table
    for (const { seat, cue, about } of remarks) {
      const from = speakerAt(this.table, seat)
      const keyOf = (line: number): string => `${seat} ${cue} ${line}`
      const fresh = [...Array(LINES_A_CUE).keys()].filter((line) => !this.#said.has(keyOf(line)))
      if (!from || fresh.length === 0) continue
      const line = pickOne(fresh)
      this.#said.add(keyOf(line))
      this.#spokeAt = clock.now()
      const name = match.history.holders[about ?? -1]?.name
      const words = { persona: from.portrait, cue, line, about: name }
      // The party is still telling its subscribers of the move, and takes no other change yet.
      this.#cancelRemark = clock.after(0, () => this.table.say({ from, words }))
      return
    }
  }
}
