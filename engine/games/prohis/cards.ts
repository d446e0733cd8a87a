export const CARDS = ['legal', 'illegal', 'lieutenant', 'captain', 'inspector'] as const
export type Card = (typeof CARDS)[number]

/** From the lowest rank to the highest. */
export const CONTROLLERS = ['lieutenant', 'captain', 'inspector'] as const
export type Controller = (typeof CONTROLLERS)[number]

/** Cards of one kind are interchangeable, so a hand or a warehouse is five counts. */
export type Pile = Record<Card, number>

/** What each card scores, in $k. */
export const IN_WAREHOUSE: Pile = { legal: 1, illegal: 4, lieutenant: 3, captain: 4, inspector: 5 }
export const IN_HAND: Pile = { legal: 0, illegal: -4, lieutenant: 1, captain: 2, inspector: 3 }

/** How many cards a controller turns over, which is also its rank. */
export const TURNS_OVER: Record<Controller, number> = { lieutenant: 1, captain: 2, inspector: 3 }

export const HAND_LIMIT = 8
export const CONVOY_SIZE = { min: 2, max: 4 } as const
export const PRICE = { min: 1, max: 99 } as const
export const MOST_ANSWERS = 3

/** P1: the cards that are shuffled. Captains and Inspectors are handed out beside them. */
export function shuffledCards(seats: number, lesson: boolean): Pile {
  const [legal, illegal, lieutenant] = lesson ? [20, 13, 3] : seats > 4 ? [58, 30, 8] : [40, 20, 6]
  return { legal, illegal, lieutenant, captain: 0, inspector: 0 }
}

export function pileOf(cards: readonly Card[] = []): Pile {
  const pile = { legal: 0, illegal: 0, lieutenant: 0, captain: 0, inspector: 0 }
  add(pile, cards)
  return pile
}

/** The pile laid out, lowest kind first. */
export function cardsOf(pile: Pile): Card[] {
  const cards: Card[] = []
  for (const card of CARDS) for (let left = pile[card]; left > 0; left--) cards.push(card)
  return cards
}

export function sorted(cards: readonly Card[]): Card[] {
  return cardsOf(pileOf(cards))
}

export function size(pile: Pile): number {
  return pile.legal + pile.illegal + pile.lieutenant + pile.captain + pile.inspector
}

export function worth(pile: Pile, values: Pile): number {
  return CARDS.reduce((sum, card) => sum + pile[card] * values[card], 0)
}

export function holds(pile: Pile, cards: readonly Card[]): boolean {
  const wanted = pileOf(cards)
  return CARDS.every((card) => wanted[card] <= pile[card])
}

export function add(pile: Pile, cards: readonly Card[]): void {
  for (const card of cards) pile[card]++
}

export function remove(pile: Pile, cards: readonly Card[]): void {
  for (const card of cards) pile[card]--
}
