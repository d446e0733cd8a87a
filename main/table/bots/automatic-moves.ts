import type { BaseView, Seat, Typed } from '#engine/core/game'
import { seededRandom } from '#engine/core/random'
import { characterFor, randomMove, type BotTable } from './bot-table'

/** Takes single decisions for people who are slow. They keep their seats, and may still move first. */
export class AutomaticMoves {
  readonly #busy = new Set<Seat>()
  #stopped = false

  constructor(readonly table: BotTable) {}

  /** Takes the decision that the seat owes, to its last step. */
  async decide(seat: Seat): Promise<void> {
    if (this.#busy.has(seat)) return
    this.#busy.add(seat)
    try {
      await this.#playSteps(seat)
    } catch (fault) {
      this.table.log(`An automatic move for seat ${seat} failed: ${(fault as Error).stack}`)
    } finally {
      this.#busy.delete(seat)
    }
  }

  stop(): void {
    this.#stopped = true
  }

  async #playSteps(seat: Seat): Promise<void> {
    const { history } = this.table.match
    const { game, match, holders } = history
    const holder = holders[seat]
    const ownMoves = history.lastMove(seat)
    let last: Typed | undefined
    while (match.awaited.includes(seat)) {
      const { view, events } = match.report(seat)
      if (!view.prompt || (last && !game.continuesDecision?.(last, view))) return
      const move =
        game.automaticMove?.(view, seededRandom(this.table.newSeed())) ??
        (await this.#askBot(seat, view, events))
      // While the bot thought, the player may have moved after all, or the seat changed hands.
      if (this.#stopped || history.lastMove(seat) !== ownMoves || holders[seat] !== holder) return
      if (this.table.play(seat, view.prompt.id, move, !last)) return
      last = move
    }
  }

  async #askBot(seat: Seat, view: BaseView, events: Typed[]): Promise<Typed> {
    const { worker, log } = this.table
    const bot = worker.newBot(characterFor(this.table, seat, 'normal'))
    bot.events.push(...events)
    const reply = await worker.ask(bot, 'decide', view)
    worker.forget(bot)
    if ('move' in reply && reply.move) return reply.move
    if ('failure' in reply && !this.#stopped)
      log(`The bot for seat ${seat} failed: ${reply.failure}`)
    return randomMove(this.table, bot.character, view)
  }
}
