import { everySeat } from '#engine/core/game'
import { CARDS, isOfficial, without, type Card } from '../cards'
import { bannerTotal, currentBanner, playableCards, takingsOf } from '../income'
import type { View } from '../schemas'

/**
 * F17: whether the treasury could fall short of this round's bill. The rivals' hands are secret,
 * so this takes the most that so many of the unseen cards could pay them. If it is false, all are paid.
 */
export function mayGoUnpaid(view: View, played: readonly Card[]): boolean {
  const seat = view.seat ?? 0
  const ownTotal = bannerTotal(played, currentBanner(view))
  const pays = (card: Card): number => takingsOf(view, seat, [card], ownTotal).cards[0]?.pays ?? 0
  const unseen = without(CARDS, [...(view.hand ?? []), ...view.decks.discards])
  const rivals = everySeat(view.cash.length).filter((rival) => rival !== seat)
  const playable = [
    ...new Set(rivals.flatMap((rival) => playableCards(view.pieces, rival, unseen))),
  ]

  function best(kind: 'rackets' | 'officials'): number[] {
    const held = rivals.reduce((count, rival) => count + (view.handSizes[rival]?.[kind] ?? 0), 0)
    const cards = playable.filter((card) => isOfficial(card) === (kind === 'officials'))
    return cards
      .map(pays)
      .sort((a, b) => b - a)
      .slice(0, held)
  }

  const bill = [
    takingsOf(view, seat, played, ownTotal).total,
    ...rivals.map((rival) => takingsOf(view, rival, [], 0).total),
    ...best('rackets'),
    ...best('officials'),
  ]
  return bill.reduce((sum, part) => sum + part) > view.treasury
}
