import { EVEN_TEMPER, type Level } from '#engine/core/bot'
import { CAST, PERSONAS, type Portrait } from '#engine/core/cast'
import { promptFor, type BaseView, type Seat, type Typed } from '#engine/core/game'
import { seededRandom } from '#engine/core/random'
import { newSeed } from '../ids'
import type { Bots } from './bots'
import { explain } from './refusal'
import type { Mind } from './thinker'
import type { Question } from './thought'

/** How long a bot puts off its own decision while a person weighs its offer. */
const OFFER_PATIENCE_MS = 15_000
const RETRY_SAVE_MS = 1000

interface Intent {
  question: Question
  /** The view that it was made from, and how many events the bot had seen by then. */
  view: BaseView
  seen: number
  since: number
  /** Undefined while the worker is still at it. */
  move?: Typed
}

/** One bot in one seat: it hears, thinks, waits its moment, and moves as any guest does. */
export class BotSeat {
  readonly #mind: Mind
  #view: BaseView
  #mark: number
  /** How many events it had seen when it last had the chance to deal. */
  #dealtAt = -1
  #offeredAt = 0
  #intent: Intent | undefined
  #timer: NodeJS.Timeout | undefined
  #stopped = false

  constructor(
    readonly bots: Bots,
    readonly seat: Seat,
    readonly level: Level,
    portrait: Portrait,
  ) {
    const { game, match } = bots.play.history
    const persona = PERSONAS.find((each) => each === portrait)
    const temperament = persona ? CAST[persona].temperament : EVEN_TEMPER
    const { seats } = match.deal
    const character = { game: game.id, level, seat, seats, seed: newSeed(), temperament }
    const { view, events } = match.report(seat)
    this.#mind = bots.table.house.thinker.newMind(character)
    this.#mind.events.push(...events)
    this.#view = view
    this.#mark = match.mark
  }

  get isDealing(): boolean {
    return this.#intent?.question === 'deal' || this.#mayDeal
  }

  get #mayDeal(): boolean {
    return !!this.#view.standing && this.#dealtAt < this.#mind.events.length
  }

  listen(): void {
    const { match } = this.bots.play.history
    const { view, events } = match.report(this.seat, this.#mark)
    this.#mind.events.push(...events)
    this.#view = view
    this.#mark = match.mark
  }

  act(): void {
    clearTimeout(this.#timer)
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
    clearTimeout(this.#timer)
    this.bots.table.house.thinker.forget(this.#mind)
  }

  #isStale({ seen, view }: Intent): boolean {
    return seen < this.#mind.events.length || view.prompt?.id !== this.#view.prompt?.id
  }

  async #think(question: Question): Promise<void> {
    const view = this.#view
    const seen = this.#mind.events.length
    const intent: Intent = { question, view, seen, since: performance.now() }
    this.#intent = intent
    if (question === 'deal') this.#dealtAt = seen
    const conclusion = await this.bots.table.house.thinker.ask(this.#mind, question, view)
    if (this.#stopped) return
    if ('failure' in conclusion) this.#replace(intent, conclusion.failure)
    else if (conclusion.move) intent.move = conclusion.move
    else if (question === 'decide') this.#replace(intent, 'it chose no move')
    else this.#intent = undefined
    this.bots.wake()
  }

  #whenDue(intent: Intent, move: Typed): void {
    let due = this.bots.dueAt(intent.since)
    if (intent.question === 'decide') {
      if (this.bots.mustWait(this.seat)) return
      const patience = this.#offeredAt + OFFER_PATIENCE_MS
      if (this.bots.awaitsPerson(this.#view)) due = Math.max(due, patience)
    }
    this.#timer = setTimeout(() => this.#play(intent, move), Math.max(0, due - performance.now()))
  }

  #play(intent: Intent, move: Typed): void {
    const { play } = this.bots
    const prompt = promptFor(play.history.game, intent.view, move)?.id ?? -1
    const id = play.history.lastMove(this.seat) + 1
    this.#intent = undefined
    if (intent.question === 'deal') this.#offeredAt = performance.now()
    const refused = play.move(this.seat, { id, prompt, move })
    if (!refused) return

    this.#intent = intent
    if (refused === 'notSaved') {
      this.#timer = setTimeout(() => this.act(), RETRY_SAVE_MS)
      return
    }
    // An offer may be overtaken by events through no fault of the bot's.
    if (this.#isStale(intent)) this.#intent = undefined
    else this.#replace(intent, `${JSON.stringify(move)} was refused: ${explain(refused).reason}`)
    this.bots.wake()
  }

  /** The table goes on: a decision falls to a random legal move, and an offer is let go by. */
  #replace(intent: Intent, failure: string): void {
    const { character } = this.#mind
    this.bots.table.house.log(`The ${this.level} bot in seat ${this.seat} failed: ${failure}`)
    if (intent.question === 'deal') this.#intent = undefined
    else {
      const random = seededRandom(newSeed())
      const standby = this.bots.play.history.game.bots.random({ ...character, random })
      intent.move = standby.decide(intent.view)
    }
  }
}
