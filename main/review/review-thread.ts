import { Worker } from 'node:worker_threads'
import type { Review } from '#engine/protocol/review'
import type { Clock } from '../clock'
import type { Log } from '../problem'
import type { BotRequest } from '../table/bots/worker-messages'
import type { ReviewRequest } from './review-request'

/** Many times the longest step between two reports, so that only a review that is stuck meets it. */
const SILENCE_MS = 120_000

export interface ReviewServices {
  /** The bots' worker script, which reviews too. */
  script: string | URL
  clock: Clock
  log: Log
}

/** One review in a thread of its own, so that no bot waits behind it and it can be stopped at once. */
export class ReviewThread {
  readonly #worker: Worker
  #cancelTimeout: (() => void) | undefined
  #stopped = false

  constructor(
    readonly services: ReviewServices,
    request: ReviewRequest,
    readonly onReport: (review: Review) => void,
  ) {
    this.#worker = new Worker(services.script)
    this.#worker.on('message', (review: Review) => this.#report(review))
    this.#worker.on('error', (error: Error) => this.#fail(error.stack ?? String(error)))
    this.#worker.on('exit', () => this.#fail('its thread ended'))
    this.#worker.postMessage({ review: request } satisfies BotRequest)
    this.#restartTimeout()
  }

  async stop(): Promise<void> {
    this.#stopped = true
    this.#cancelTimeout?.()
    await this.#worker.terminate()
  }

  #report(review: Review): void {
    if (this.#stopped) return
    this.#restartTimeout()
    this.onReport(review)
  }

  #fail(why: string): void {
    if (!this.#stopped) this.services.log(`A review failed: ${why}`)
    this.#report({ status: 'failed', because: 'fault' })
  }

  #restartTimeout(): void {
    this.#cancelTimeout?.()
    this.#cancelTimeout = this.services.clock.after(SILENCE_MS, () => {
      this.#fail('it took too long')
    })
  }
}
