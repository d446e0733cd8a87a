import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { BaseView, Typed } from '#engine/core/game'
import type { Character, Conclusion, Question, Thought } from './thought'

/** Many times the longest search, so that only a bot that is stuck meets it. */
const PATIENCE_MS = 10_000

/** One bot, as the table knows it. It holds all that its seat has seen, to outlive the worker. */
export interface Mind {
  readonly id: number
  readonly character: Character
  readonly events: Typed[]
}

/** The bots' worker thread. They think one at a time, and the table never waits for them. */
export class Thinker {
  #worker: Worker | undefined
  /** How many of each mind's events the worker has had. */
  readonly #told = new Map<number, number>()
  #queue: Promise<unknown> = Promise.resolve()
  #minds = 0
  #stopped = false

  constructor(
    readonly script: string | URL,
    readonly patienceMs = PATIENCE_MS,
  ) {}

  newMind(character: Character): Mind {
    return { id: ++this.#minds, character, events: [] }
  }

  ask(mind: Mind, question: Question, view: BaseView): Promise<Conclusion> {
    const upTo = mind.events.length
    const conclusion = this.#queue.then(() => this.#think(mind, question, view, upTo))
    this.#queue = conclusion
    return conclusion
  }

  forget({ id }: Mind): void {
    this.#queue = this.#queue.then(() => {
      if (this.#told.delete(id)) this.#worker?.postMessage({ forget: id } satisfies Thought)
    })
  }

  async stop(): Promise<void> {
    this.#stopped = true
    await this.#dismiss()
  }

  async #think(mind: Mind, question: Question, view: BaseView, upTo: number): Promise<Conclusion> {
    if (this.#stopped) return { failure: 'the host has stopped' }
    const told = this.#told.get(mind.id)
    const thought: Thought = {
      mind: mind.id,
      question,
      view,
      events: mind.events.slice(told, upTo),
    }
    if (told === undefined) thought.character = mind.character
    const patience = new AbortController()
    const timer = setTimeout(() => patience.abort(), this.patienceMs).unref()
    try {
      const worker = (this.#worker ??= this.#hire())
      worker.postMessage(thought)
      const [conclusion] = (await once(worker, 'message', patience)) as [Conclusion]
      // A bot that threw may be half-way through anything, so it is made anew next time.
      if ('failure' in conclusion) this.#told.delete(mind.id)
      else this.#told.set(mind.id, upTo)
      return conclusion
    } catch (error) {
      void this.#dismiss()
      return { failure: patience.signal.aborted ? 'it took too long' : String(error) }
    } finally {
      clearTimeout(timer)
    }
  }

  #hire(): Worker {
    const worker = new Worker(this.script)
    worker.on('error', () => {
      if (this.#worker === worker) void this.#dismiss()
    })
    return worker
  }

  async #dismiss(): Promise<void> {
    const worker = this.#worker
    this.#worker = undefined
    this.#told.clear()
    await worker?.terminate()
  }
}
