import type { ChatLine } from '#engine/protocol/host-messages'

interface Kept {
  order: number
  line: ChatLine
}

/**
 * One table's chat, for those who rejoin. Whispers are kept apart, or a gap in the open chat would
 * show that there had been some. They belong to a token, so they do not pass on with a seat.
 */
export class Chat {
  readonly #open: Kept[] = []
  readonly #whispers = new Map<string, Kept[]>()
  #order = 0

  constructor(readonly most: number) {}

  /** `between` has the token hashes of a whisper's two ends. */
  add(line: ChatLine, between?: readonly string[]): void {
    if (!between) return this.#keep(this.#open, line)
    for (const tokenHash of new Set(between)) {
      const kept = this.#whispers.get(tokenHash) ?? []
      this.#whispers.set(tokenHash, kept)
      this.#keep(kept, line)
    }
  }

  heardBy(tokenHash: string): ChatLine[] {
    return [...this.#open, ...(this.#whispers.get(tokenHash) ?? [])]
      .sort((a, b) => a.order - b.order)
      .map(({ line }) => line)
  }

  /** Drops the whispers of tokens that the party has forgotten. */
  retain(known: ReadonlySet<string>): void {
    for (const tokenHash of this.#whispers.keys()) {
      if (!known.has(tokenHash)) this.#whispers.delete(tokenHash)
    }
  }

  #keep(kept: Kept[], line: ChatLine): void {
    kept.push({ order: this.#order++, line })
    if (kept.length > this.most) kept.shift()
  }
}
