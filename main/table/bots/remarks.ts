import { randomInt } from 'node:crypto'
import { at } from '#engine/core/at'
import type { Explanation, Remark } from '#engine/core/bot'
import { CAST, PERSONAS, type Persona } from '#engine/core/cast'
import type { Seat, Typed } from '#engine/core/game'
import type { ChatLine } from '#engine/protocol/host-messages'
import { LINES_A_CUE } from '#engine/protocol/words'
import type { Cancel } from '../../clock'
import type { BotTable } from './bot-table'

/** Between two remarks, so that the bots do not drown the people out. */
const QUIET_MS = 25_000
const REPLY_MS = 1200

interface Speaker {
  name: string
  seat: Seat
  portrait: Persona
}

/** A bot that stands in for a person wears their face, and says nothing in their name. */
function speakerAt({ match }: BotTable, seat: Seat): Speaker | undefined {
  const holder = match.history.holders[seat]
  const portrait = PERSONAS.find((persona) => persona === holder?.portrait)
  return holder && portrait && { name: holder.name, seat, portrait }
}

/** Says the reason or the price of a move that a bot has just made. */
export function sayWhy(table: BotTable, seat: Seat, { to, reason, sum }: Explanation): void {
  const from = speakerAt(table, seat)
  const game = table.match.history.game.id
  if (from) table.say({ from, words: { persona: from.portrait, game, reason, sum } }, to)
}

/** The bots' banter. It follows public events and chance, and never what a bot holds or plans. */
export class Remarks {
  #quietUntil = 0
  #cancelRemark: Cancel | undefined
  #cancelReply: Cancel | undefined
  #greeted = false
  /** The thanks and grudges of this game, the latest last. */
  readonly #feelings: Remark[] = []

  constructor(readonly table: BotTable) {}

  on(event: Typed, delayMs: number): void {
    const { clock, match } = this.table
    const { holders, entries, game } = match.history
    const greeter = holders.findIndex(({ tokenHash }) => !tokenHash)
    const opening = !this.#greeted && entries.length === 0
    const remark: Remark | undefined = opening
      ? { seat: greeter, cue: 'greet' }
      : game.remark?.(event)
    this.#greeted = true
    const from = remark && speakerAt(this.table, remark.seat)
    if (!remark || !from) return
    if (remark.about !== undefined) this.#feelings.push(remark)
    if (clock.now() < this.#quietUntil) return

    this.#quietUntil = clock.now() + QUIET_MS + randomInt(QUIET_MS)
    const words = { persona: from.portrait, cue: remark.cue, line: randomInt(LINES_A_CUE) }
    this.#cancelRemark = clock.after(delayMs, () => this.table.say({ from, words }))
  }

  /** One bot answers a player's one-tap phrase: the one whispered to, or the last with cause to. */
  replyTo({ from: { seat: player }, to, words }: ChatLine): void {
    if (!('phrase' in words) || player === null || this.#cancelReply) return
    const speakers = this.table.match.history.holders
      .flatMap((_, seat) => speakerAt(this.table, seat) ?? [])
      .filter(({ name }) => to === null || name === to)
    if (speakers.length === 0) return
    const feeling = this.#feelings.findLast(
      ({ seat, about }) => about === player && speakers.some((speaker) => speaker.seat === seat),
    )
    const from =
      speakers.find(({ seat }) => seat === feeling?.seat) ??
      at(speakers, randomInt(speakers.length))
    const persona = from.portrait
    const sulks = feeling?.cue === 'grudge' && CAST[persona].temperament.spite >= 0
    const reply = sulks
      ? { persona, cue: feeling.cue, line: randomInt(LINES_A_CUE) }
      : { persona, replyTo: words.phrase }
    this.#cancelReply = this.table.clock.after(REPLY_MS, () => {
      this.#cancelReply = undefined
      this.table.say({ from, words: reply }, to === null ? undefined : player)
    })
  }

  stop(): void {
    this.#cancelRemark?.()
    this.#cancelReply?.()
  }
}
