import { randomInt } from 'node:crypto'
import { PERSONAS } from '#engine/core/cast'
import type { Game, Typed } from '#engine/core/game'
import { LINES_A_CUE } from '#engine/protocol/words'
import type { Table } from './table'

/** Between two remarks, so that the bots do not drown the people out. */
const QUIET_MS = 25_000

/** The bots' remarks. They follow public events and chance, and never what a bot holds or plans. */
export class TableTalk {
  #quietUntil = 0
  #timer: NodeJS.Timeout | undefined
  #greeted = false

  constructor(
    readonly table: Table,
    readonly game: Game,
  ) {}

  remarkOn(event: Typed, delayMs: number): void {
    const { holders } = this.table
    const greeter = holders.findIndex(({ tokenHash }) => !tokenHash)
    const opening = !this.#greeted && this.table.play?.history.entries.length === 0
    const remark = opening ? { seat: greeter, cue: 'greet' as const } : this.game.remark?.(event)
    this.#greeted = true
    const holder = remark && holders[remark.seat]
    const persona = PERSONAS.find((each) => each === holder?.portrait)
    if (!remark || !holder || !persona || performance.now() < this.#quietUntil) return

    this.#quietUntil = performance.now() + QUIET_MS + randomInt(QUIET_MS)
    const from = { name: holder.name, seat: remark.seat, portrait: persona }
    const words = { persona, cue: remark.cue, line: randomInt(LINES_A_CUE) }
    this.#timer = setTimeout(() => this.table.chat.say({ from, to: null, words }), delayMs)
  }

  stop(): void {
    clearTimeout(this.#timer)
  }
}
