export type Cancel = () => void

/** The party's only source of time, so that a test can move it on. */
export interface Clock {
  /** Milliseconds from any fixed moment. Never goes back. */
  now(): number
  date(): Date
  after(ms: number, run: () => void): Cancel
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => new Date(),
  after(ms, run) {
    const timer = setTimeout(run, ms)
    return () => clearTimeout(timer)
  },
}
