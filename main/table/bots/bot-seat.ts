import type { Explanation, Level } from '#engine/core/bot'
import type { Portrait } from '#engine/core/cast'
import { promptFor, type BaseView, type Seat, type Typed } from '#engine/core/game'
import type { Cancel } from '../../clock'
import { explain } from '../refusal'
import { characterFor, randomMove, type BotTable } from './bot-table'
import { explainerFor } from './remarks'
import type { RemoteBot } from './worker-client'
import type { Question } from './worker-messages'

/** How long a bot puts off its own decision while a person weighs its offer. */
const OFFER_PATIENCE_MS = 15_000
const RETRY_SAVE_MS = 1000

/** What the bots at one table decide together. */
export interface Pacing {
  /** The earliest time for a move that a bot began to think about at `since`. */
  dueAt(since: number, level: Level, isFurtherStep: boolean): number
  /** Whether the table is still talking, or another bot may be about to make an offer. */
  mustWait(seat: Seat): boolean
  /** Whether a person who is there has yet to answer this seat's offer. */
  awaitsPerson(view: BaseView): boolean
  /** Lets every bot see whether it has to act. */
  wake(): void
}

interface Intent {
  question: Question
  /** The view that it was made from, and how many events the bot had seen by then. */
  view: BaseView
  seen: number
  since: number
  /** Undefined while the worker is still at it. */
  move?: Typed
  explanation?: Explanation
}

/** One bot in one seat: it hears, thinks, waits its moment, and moves as any guest does. */
export class BotSeat {
  readonly #bot: RemoteBot
  readonly #sayWhy: (why: Explanation) => void
  #view: BaseView
  #mark: number
  /** How many events it had seen when it last had the chance to deal. */
  #dealtAt = -1
  #offeredAt = 0
  /** The id of the prompt that it last answered. A turn's steps all answer one. */
  #answered: number | undefined
  #intent: Intent | undefined
  #cancelTimer: Cancel | undefined
  #stopped = false

  constructor(
    readonly table: BotTable,
    readonly pacing: Pacing,
    readonly seat: Seat,
    readonly level: Level,
    portrait: Portrait,
  ) {
    const { match } = table.match.history
    const { view, events } = match.report(seat)
    this.#bot = table.worker.newBot(characterFor(table, seat, level, portrait))
    this.#sayWhy = explainerFor(table, seat)
    this.#bot.events.push(...events)
    this.#view = view
    this.#mark = match.mark
  }

  get isDealing(): boolean {
    return this.#intent?.question === 'deal' || this.#mayDeal
  }

  get #mayDeal(): boolean {
    return !!this.#view.standing && this.#dealtAt < this.#bot.events.length
  }

  listen(): void {
    const { match } = this.table.match.history
    const { view, events } = match.report(this.seat, this.#mark)
    this.#bot.events.push(...events)
    this.#view = view
    this.#mark = match.mark
  }

  act(): void {
    this.#cancelTimer?.()
    if (this.#stopped) return
    // A decision is thought over again after any news, which may be an offer that bears on it.
    if (this.#intent?.move && this.#intent.question === 'decide' && this.#isStale(this.#intent)) {
      this.#intent = undefined
    }
    const intent = this.#intent
    if (intent?.move) this.#whenDue(intent, intent.move)
    else if (intent) return
    else if (this.#mayDeal) void this.#think('deal')
    else if (this.#view.awaited.includes(this.seat)) void this.#think('decide')
  }

  stop(): void {
    this.#stopped = true
    this.#cancelTimer?.()
    this.table.worker.forget(this.#bot)
  }

  #isStale({ seen, view }: Intent): boolean {
    return seen < this.#bot.events.length || view.prompt?.id !== this.#view.prompt?.id
  }

  async #think(question: Question): Promise<void> {
    const view = this.#view
    const seen = this.#bot.events.length
    const intent: Intent = { question, view, seen, since: this.table.clock.now() }
    this.#intent = intent
    if (question === 'deal') this.#dealtAt = seen
    const reply = await this.table.worker.ask(this.#bot, question, view)
    if (this.#stopped) return
    if ('failure' in reply) this.#replace(intent, reply.failure)
    else if (reply.move) Object.assign(intent, reply)
    else if (question === 'decide') this.#replace(intent, 'it chose no move')
    else this.#intent = undefined
    this.pacing.wake()
  }

  #whenDue(intent: Intent, move: Typed): void {
    const { clock } = this.table
    const isFurtherStep = intent.question === 'decide' && intent.view.prompt?.id === this.#answered
    let due = this.pacing.dueAt(intent.since, this.level, isFurtherStep)
    if (intent.question === 'decide') {
      if (this.pacing.mustWait(this.seat)) return
      const patience = this.#offeredAt + OFFER_PATIENCE_MS
      if (this.pacing.awaitsPerson(this.#view)) due = Math.max(due, patience)
    }
    this.#cancelTimer = clock.after(Math.max(0, due - clock.now()), () => this.#play(intent, move))
  }

  #play(intent: Intent, move: Typed): void {
    const { table } = this
    const prompt = promptFor(table.match.history.game, intent.view, move)?.id ?? -1
    this.#intent = undefined
    if (intent.question === 'deal') this.#offeredAt = table.clock.now()
    else this.#answered = prompt
    const refused = table.play(this.seat, prompt, move)
    if (!refused) return intent.explanation && this.#sayWhy(intent.explanation)

    this.#intent = intent
    if (refused === 'notSaved') {
      this.#cancelTimer = table.clock.after(RETRY_SAVE_MS, () => this.act())
      return
    }
    // An offer may be overtaken by events through no fault of the bot's.
    if (this.#isStale(intent)) this.#intent = undefined
    else this.#replace(intent, `${JSON.stringify(move)} was refused: ${explain(refused).reason}`)
    this.pacing.wake()
  }

  /** The table goes on: a decision falls to a random legal move, and an offer is let go by. */
  #replace(intent: Intent, failure: string): void {
    this.table.log(`The ${this.level} bot in seat ${this.seat} failed: ${failure}`)
    intent.explanation = undefined
    if (intent.question === 'deal') this.#intent = undefined
    else intent.move = randomMove(this.table, this.#bot.character, intent.view)
  }
}
