import { withLine } from '#engine/protocol/chat-lines'
import type { ChatLine } from '#engine/protocol/host-messages'

type Kept = ChatLine & { order: number }

/**
 * One table's chat, for those who rejoin. Whispers are kept apart, or a gap in the open chat would
 * show that there had been some. They belong to a token, so they do not pass on with a seat.
 */
export class Chat {
  #open: Kept[] = []
  readonly #whispers = new Map<string, Kept[]>()
  #order = 0

  constructor(readonly most: number) {}

  /** `between` has the token hashes of a whisper's two ends. */
  add(line: ChatLine, between?: readonly string[]): void {
    const kept = { ...line, order: this.#order++ }
    if (!between) this.#open = withLine(this.#open, kept, this.most)
    for (const tokenHash of new Set(between)) {
      this.#whispers.set(tokenHash, withLine(this.#whispers.get(tokenHash) ?? [], kept, this.most))
    }
  }

  heardBy(tokenHash: string): ChatLine[] {
    return [...this.#open, ...(this.#whispers.get(tokenHash) ?? [])]
      .sort((a, b) => a.order - b.order)
      .map(({ from, to, words }) => ({ from, to, words }))
  }

  /** Drops the whispers of tokens that the party has forgotten. */
  retain(known: ReadonlySet<string>): void {
    for (const tokenHash of this.#whispers.keys()) {
      if (!known.has(tokenHash)) this.#whispers.delete(tokenHash)
    }
  }
}
