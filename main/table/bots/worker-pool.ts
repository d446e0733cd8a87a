import { availableParallelism } from 'node:os'
import { at } from '#engine/core/at'
import { BotWorker } from './worker-client'

/** Each thread costs tens of megabytes, and a table's bots think for a small part of the time. */
const MOST_WORKERS = 4

/** The bots' threads. A table keeps to one, which holds its bots' memories and starts when needed. */
export class WorkerPool {
  readonly #workers: BotWorker[]

  constructor(script: string | URL) {
    // One core is left to the host itself.
    const length = Math.min(MOST_WORKERS, Math.max(1, availableParallelism() - 1))
    this.#workers = Array.from({ length }, () => new BotWorker(script))
  }

  forTable(number: number): BotWorker {
    return at(this.#workers, number % this.#workers.length)
  }

  async stop(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.stop()))
  }
}
