import { allAmong, sorted, type Card } from './cards'
import type { Share, Split } from './schemas'
import type { Refusal } from './state'

/** F6, F11: two and one, or one each. */
export function splitRefusal(
  drawn: readonly Card[],
  shares: readonly Share[],
  seats: number,
): Refusal | undefined {
  const [first, second] = shares
  if (!first || !second || shares.length > 2 || first.seat === second.seat) return 'splitNeedsTwo'
  if (first.seat >= seats || second.seat >= seats) return 'noSuchRival'
  if (!allAmong([...first.cards, ...second.cards], drawn)) return 'cardsNotHeld'
  if (first.cards.length === 0 || second.cards.length === 0) return 'splitShape'
}

export function copyOfSplit({ shares, kept }: Split): Split {
  return { shares: shares.map(({ seat, cards }) => ({ seat, cards: sorted(cards) })), kept }
}
