import type { Seat } from '#engine/core/game'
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
  const overlap = first.cards.some((card) => second.cards.includes(card))
  if (overlap || !allAmong(first.cards, drawn) || !allAmong(second.cards, drawn))
    return 'cardsNotHeld'
  if (first.cards.length === 0 || second.cards.length === 0) return 'splitShape'
}

export function copyOfSplit({ shares, kept }: Split): Split {
  return { shares: shares.map(({ seat, cards }) => ({ seat, cards: sorted(cards) })), kept }
}

type Shares = Pick<Split, 'shares'>

export function recipientOf({ shares }: Shares, card: Card): Seat | undefined {
  return shares.find(({ cards }) => cards.includes(card))?.seat
}

function isPartOf({ shares }: Shares, whole: Shares): boolean {
  return shares.every(({ seat, cards }) => cards.every((card) => recipientOf(whole, card) === seat))
}

/** Whether the same cards go to the same players, in whatever order they are listed. */
export function isSameSplit(a: Shares, b: Shares | null): boolean {
  return b !== null && isPartOf(a, b) && isPartOf(b, a)
}
