import { createHash } from 'node:crypto'
import type { Review } from '#engine/protocol/review'
import type { ReviewRequest } from './review-request'
import { ReviewThread, type ReviewServices } from './review-thread'

/** More than all the seats of a full party. Each is a few kilobytes. */
const MOST_CACHED = 128

export interface Asker {
  /** A newer request under the same identity replaces the older. */
  identity: unknown
  /** False once they have left, or their table has moved on. */
  isWaiting(): boolean
  tell(review: Review): void
}

interface Job {
  key: string
  request: ReviewRequest
  askers: Asker[]
  latest?: Review
  thread?: ReviewThread
}

/** The host's reviews of finished games. They run one at a time, in the order of asking. */
export class Reviews {
  /** The first is running. */
  #jobs: Job[] = []
  readonly #cache = new Map<string, Review>()

  constructor(
    readonly services: ReviewServices,
    readonly mostQueued: number,
  ) {}

  ask(request: ReviewRequest, asker: Asker): void {
    // By content, since an imported game may bear the id of another.
    const key = createHash('sha256').update(JSON.stringify(request)).digest('hex')
    for (const job of this.#jobs) {
      job.askers = job.askers.filter(({ identity }) => identity !== asker.identity)
    }
    const queued = this.#jobs.find((job) => job.key === key)
    queued?.askers.push(asker)
    const known = this.#cache.get(key) ?? queued?.latest
    if (known) asker.tell(known)
    this.#advance()
    if (known) return
    if (this.#jobs.length >= this.mostQueued) asker.tell({ status: 'failed', because: 'busy' })
    else this.#jobs.push({ key, request, askers: [asker] })
    this.#advance()
  }

  async stop(): Promise<void> {
    await Promise.all(this.#jobs.splice(0).map(({ thread }) => thread?.stop()))
  }

  /** Drops the jobs that nobody waits for, starts the first, and tells the rest their place. */
  #advance(): void {
    for (const job of this.#jobs) {
      job.askers = job.askers.filter((asker) => asker.isWaiting())
      if (job.askers.length === 0) void job.thread?.stop()
    }
    this.#jobs = this.#jobs.filter(({ askers }) => askers.length > 0)
    for (const [ahead, job] of this.#jobs.entries()) {
      if (ahead > 0) tell(job, { status: 'waiting', ahead })
      else if (!job.thread) this.#start(job)
    }
  }

  #start(job: Job): void {
    tell(job, { status: 'working', progress: 0 })
    job.thread = new ReviewThread(this.services, job.request, (review) => {
      tell(job, review)
      if (review.status === 'done') this.#remember(job.key, review)
      if (review.status !== 'working') job.askers = []
      this.#advance()
    })
  }

  #remember(key: string, review: Review): void {
    this.#cache.set(key, review)
    const [oldest] = this.#cache.keys()
    if (oldest && this.#cache.size > MOST_CACHED) this.#cache.delete(oldest)
  }
}

function tell(job: Job, review: Review): void {
  if (JSON.stringify(review) === JSON.stringify(job.latest)) return
  job.latest = review
  for (const asker of job.askers) if (asker.isWaiting()) asker.tell(review)
}
