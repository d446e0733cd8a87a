import { allAmong, sorted, type Card } from './cards'
import type { Share, Split } from './schemas'
import type { Refusal } from './state'

/** F6: for each Chairman, before proposing. */
export const MOST_FLOATS = 3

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

/** Whether the same cards go to the same players, in whatever order they are listed. */
export function isSameSplit(a: Pick<Split, 'shares'>, b: Pick<Split, 'shares'> | null): boolean {
  const key = ({ shares }: Pick<Split, 'shares'>): string =>
    shares
      .flatMap(({ seat, cards }) => cards.map((card) => `${seat} ${card}`))
      .sort()
      .join()
  return b !== null && key(a) === key(b)
}
