export const RACKETS = ['gambling', 'heists', 'extortion', 'vice'] as const
export type Racket = (typeof RACKETS)[number]

/** The five colours of cards and banners. The Officials are the yellow one. */
export const SUITS = [...RACKETS, 'official'] as const
export type Suit = (typeof SUITS)[number]

export const BANNERS_OF_A_COLOUR = 2

const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const
export type Card = `${Suit}${(typeof VALUES)[number]}`

const FACES = SUITS.flatMap((suit) => VALUES.map((value) => ({ suit, value })))

/** Every card once, in the order in which hands are laid out. */
export const CARDS: Card[] = FACES.map(({ suit, value }) => `${suit}${value}` as const)

const FACE_OF = Object.fromEntries(
  FACES.map((face, rank) => [CARDS[rank], { ...face, rank }]),
) as Record<Card, { suit: Suit; value: number; rank: number }>

export function suitOf(card: Card): Suit {
  return FACE_OF[card].suit
}

export function valueOf(card: Card): number {
  return FACE_OF[card].value
}

export function isOfficial(card: Card): boolean {
  return suitOf(card) === 'official'
}

export function totalValue(cards: readonly Card[]): number {
  return cards.reduce((total, card) => total + valueOf(card), 0)
}

/** A sorted copy, so that the order gives nothing away. */
export function sorted(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => FACE_OF[a].rank - FACE_OF[b].rank)
}

/** Whether each chosen item is one of `items`, and none is chosen twice. */
export function allAmong<Item>(chosen: readonly Item[], items: readonly Item[]): boolean {
  return chosen.every((item, index) => items.includes(item) && chosen.indexOf(item) === index)
}

export function without<Item>(items: readonly Item[], gone: readonly Item[]): Item[] {
  return items.filter((item) => !gone.includes(item))
}
