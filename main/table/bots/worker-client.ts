import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { BaseView, Typed } from '#engine/core/game'
import type { Character, BotReply, Question, BotRequest } from './worker-messages'

/** Many times the longest search, so that only a bot that is stuck meets it. */
const TIMEOUT_MS = 10_000

/** One bot, as the table knows it. It holds all that its seat has seen, to outlive the worker. */
export interface RemoteBot {
  readonly id: number
  readonly character: Character
  readonly events: Typed[]
}

/** A worker thread. Its bots think one at a time, and no table waits for them. */
export class BotWorker {
  #worker: Worker | undefined
  /** How many of each bot's events the worker has had. */
  readonly #told = new Map<number, number>()
  #queue: Promise<unknown> = Promise.resolve()
  #count = 0
  #stopped = false

  constructor(
    readonly script: string | URL,
    readonly timeoutMs = TIMEOUT_MS,
  ) {}

  newBot(character: Character): RemoteBot {
    return { id: ++this.#count, character, events: [] }
  }

  ask(bot: RemoteBot, question: Question, view: BaseView): Promise<BotReply> {
    const upTo = bot.events.length
    const reply = this.#queue.then(() => this.#think(bot, question, view, upTo))
    this.#queue = reply
    return reply
  }

  forget({ id }: RemoteBot): void {
    this.#queue = this.#queue.then(() => {
      if (this.#told.delete(id)) this.#worker?.postMessage({ forget: id } satisfies BotRequest)
    })
  }

  async stop(): Promise<void> {
    this.#stopped = true
    await this.#terminate()
  }

  async #think(
    bot: RemoteBot,
    question: Question,
    view: BaseView,
    upTo: number,
  ): Promise<BotReply> {
    if (this.#stopped) return { failure: 'the host has stopped' }
    const told = this.#told.get(bot.id)
    const request: BotRequest = {
      bot: bot.id,
      question,
      view,
      events: bot.events.slice(told, upTo),
    }
    if (told === undefined) request.character = bot.character
    const timeout = new AbortController()
    const timer = setTimeout(() => timeout.abort(), this.timeoutMs).unref()
    try {
      const worker = (this.#worker ??= this.#spawn())
      worker.postMessage(request)
      const [reply] = (await once(worker, 'message', timeout)) as [BotReply]
      // A bot that threw may be half-way through anything, so it is made anew next time.
      if ('failure' in reply) this.#told.delete(bot.id)
      else this.#told.set(bot.id, upTo)
      return reply
    } catch (error) {
      void this.#terminate()
      return { failure: timeout.signal.aborted ? 'it took too long' : String(error) }
    } finally {
      clearTimeout(timer)
    }
  }

  #spawn(): Worker {
    const worker = new Worker(this.script)
    worker.on('error', () => {
      if (this.#worker === worker) void this.#terminate()
    })
    return worker
  }

  async #terminate(): Promise<void> {
    const worker = this.#worker
    this.#worker = undefined
    this.#told.clear()
    await worker?.terminate()
  }
}
