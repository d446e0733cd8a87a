import type { MaybeRefOrGetter } from 'vue'
import {
  CARDS,
  IN_HAND,
  IN_WAREHOUSE,
  pileOf,
  TURNS_OVER,
  worth,
  type Card,
} from '#engine/games/prohis/cards'
import type { Bribe } from '#engine/games/prohis/schemas'
import { useWording } from '#renderer/table/wording'
import type { Words } from '#renderer/table/contract'

export function words(key: string, blanks?: Words['blanks']): Words {
  return blanks ? { key, blanks } : { key }
}

/** Takes `Words`, or their key and blanks. */
export function useSay(
  players: MaybeRefOrGetter<readonly { name: string }[]> = [],
): (what: Words | string, blanks?: Words['blanks']) => string {
  const { say } = useWording('prohis', players)
  return (what, blanks) => say(typeof what === 'string' ? words(what, blanks) : what)
}

export function money(amount: number): string {
  return `${amount < 0 ? '−' : ''}$${Math.abs(amount)}k`
}

/** What cards score once they are in a warehouse, where cargo and bribes both end up. */
export function cargoWorth(cards: readonly Card[]): number {
  return worth(pileOf(cards), IN_WAREHOUSE)
}

export function bribeCards({ hand, warehouse }: Bribe): Card[] {
  return [...hand, ...warehouse]
}

export function bribeWorth(bribe: Bribe): number {
  return cargoWorth(bribeCards(bribe))
}

export function turnsOver(card: Card): number {
  return card === 'legal' || card === 'illegal' ? 0 : TURNS_OVER[card]
}

export function cardName(card: Card): Words {
  return words(`card.${card}`)
}

/** "a Captain", or "2 legal goods". */
export function some(card: Card, count = 1): Words {
  return words(`some.${card}`, { count })
}

export function listed(cards: readonly Card[]): Words[] {
  const pile = pileOf(cards)
  return CARDS.filter((card) => pile[card] > 0).map((card) => some(card, pile[card]))
}

/** As `listed`, where null is a card drawn blind. */
export function drawnList(drawn: readonly (Card | null)[]): Words[] {
  const seen = drawn.filter((card) => card !== null)
  const count = drawn.length - seen.length
  return count > 0 ? [...listed(seen), words('some.blind', { count })] : listed(seen)
}

export function cardText(card: Card): Words {
  const count = turnsOver(card)
  return words(`explain.${count ? 'controller' : card}`, {
    stored: money(IN_WAREHOUSE[card]),
    held: money(Math.abs(IN_HAND[card])),
    crates: words('crates', { count }),
  })
}
