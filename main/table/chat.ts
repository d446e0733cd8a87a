import type { ChatLine } from '#engine/protocol/host-messages'
import type { Guest, Guests } from './guests'

interface Kept {
  order: number
  line: ChatLine
}

/** Whispers are kept apart, or a gap in the open chat would show that there had been some. */
export class Chat {
  readonly #open: Kept[] = []
  readonly #whispers = new WeakMap<Guest, Kept[]>()
  #order = 0

  constructor(
    readonly guests: Guests,
    readonly most: number,
  ) {}

  say(line: ChatLine): void {
    this.#keep(this.#open, line)
    const frame = JSON.stringify({ type: 'chat', line })
    for (const guest of this.guests.present) guest.line.send(frame)
  }

  whisper(line: ChatLine, between: readonly Guest[]): void {
    for (const guest of new Set(between)) {
      const kept = this.#whispers.get(guest) ?? []
      this.#whispers.set(guest, kept)
      this.#keep(kept, line)
      guest.line?.send({ type: 'chat', line })
    }
  }

  heardBy(guest: Guest): ChatLine[] {
    return [...this.#open, ...(this.#whispers.get(guest) ?? [])]
      .sort((a, b) => a.order - b.order)
      .map(({ line }) => line)
  }

  #keep(kept: Kept[], line: ChatLine): void {
    kept.push({ order: this.#order++, line })
    if (kept.length > this.most) kept.shift()
  }
}
