import { randomInt } from 'node:crypto'
import { PERSONAS } from '#engine/core/cast'
import type { Typed } from '#engine/core/game'
import { LINES_A_CUE } from '#engine/protocol/words'
import type { Cancel } from '../../clock'
import type { BotTable } from './bot-table'

/** Between two remarks, so that the bots do not drown the people out. */
const QUIET_MS = 25_000

/** The bots' chat lines. They follow public events and chance, and never what a bot holds or plans. */
export class Remarks {
  #quietUntil = 0
  #cancelTimer: Cancel | undefined
  #greeted = false

  constructor(readonly table: BotTable) {}

  on(event: Typed, delayMs: number): void {
    const { clock, match } = this.table
    const { holders, entries, game } = match.history
    const greeter = holders.findIndex(({ tokenHash }) => !tokenHash)
    const opening = !this.#greeted && entries.length === 0
    const remark = opening ? { seat: greeter, cue: 'greet' as const } : game.remark?.(event)
    this.#greeted = true
    const holder = remark && holders[remark.seat]
    const persona = PERSONAS.find((each) => each === holder?.portrait)
    if (!remark || !holder || !persona || clock.now() < this.#quietUntil) return

    this.#quietUntil = clock.now() + QUIET_MS + randomInt(QUIET_MS)
    const from = { name: holder.name, seat: remark.seat, portrait: persona }
    const words = { persona, cue: remark.cue, line: randomInt(LINES_A_CUE) }
    this.#cancelTimer = clock.after(delayMs, () => this.table.say({ from, to: null, words }))
  }

  stop(): void {
    this.#cancelTimer?.()
  }
}
