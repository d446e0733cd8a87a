/** A token bucket: `burst` at once, and `perSecond` from then on. */
export class TokenBucket {
  #left: number
  #at = performance.now()

  constructor(
    readonly perSecond: number,
    readonly burst: number,
  ) {
    this.#left = burst
  }

  get isFull(): boolean {
    return this.#refill() === this.burst
  }

  take(): boolean {
    if (this.#refill() < 1) return false
    this.#left--
    return true
  }

  #refill(): number {
    const now = performance.now()
    this.#left = Math.min(this.burst, this.#left + ((now - this.#at) * this.perSecond) / 1000)
    this.#at = now
    return this.#left
  }
}

/** A token bucket for each address. One that has filled up again is forgotten. */
export class RateLimitByAddress {
  readonly #buckets = new Map<string, TokenBucket>()

  constructor(readonly perMinute: number) {}

  take(address: string): boolean {
    for (const [known, { isFull }] of this.#buckets) if (isFull) this.#buckets.delete(known)
    const own = this.#buckets.get(address) ?? new TokenBucket(this.perMinute / 60, this.perMinute)
    this.#buckets.set(address, own)
    return own.take()
  }
}
