export const RACKETS = ['gambling', 'heists', 'extortion', 'vice'] as const
export type Racket = (typeof RACKETS)[number]

/** The five colours of cards and banners. The Officials are the yellow one. */
export const SUITS = [...RACKETS, 'official'] as const
export type Suit = (typeof SUITS)[number]

export const BANNERS_OF_A_COLOUR = 2

const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const
export type Card = `${Suit}${(typeof VALUES)[number]}`

/** Every card once, in the order in which hands are laid out. */
export const CARDS = Object.keys(
  // As keys the strings are interned, and so are compared by address.
  Object.fromEntries(SUITS.flatMap((suit) => VALUES.map((value) => [suit + value, null]))),
) as Card[]

// Reading a card's name is several times faster than looking it up. No two suits begin alike.
const SUIT_INDEX_BY_INITIAL = new Uint8Array(128)
SUITS.forEach((suit, index) => (SUIT_INDEX_BY_INITIAL[suit.charCodeAt(0)] = index))
const DIGIT_ZERO = '0'.charCodeAt(0)

function suitIndex(card: Card): number {
  return SUIT_INDEX_BY_INITIAL[card.charCodeAt(0)] as number
}

export function suitOf(card: Card): Suit {
  return SUITS[suitIndex(card)] as Suit
}

export function valueOf(card: Card): number {
  const lastDigit = card.charCodeAt(card.length - 1) - DIGIT_ZERO
  return lastDigit === 0 ? 10 : lastDigit
}

export function isOfficial(card: Card): boolean {
  return suitOf(card) === 'official'
}

export function totalValue(cards: readonly Card[]): number {
  return cards.reduce((total, card) => total + valueOf(card), 0)
}

/** A sorted copy, so that the order gives nothing away. */
export function sorted(cards: readonly Card[]): Card[] {
  return sortInPlace(cards.slice())
}

/** The hand with more cards in it, sorted. */
export function withCards(hand: readonly Card[], cards: readonly Card[]): Card[] {
  const all = hand.slice()
  for (const card of cards) all.push(card)
  return sortInPlace(all)
}

/** Insertion sort: on a few cards that are mostly in order it is far faster than `sort`. */
function sortInPlace(cards: Card[]): Card[] {
  for (let next = 1; next < cards.length; next++) {
    const card = cards[next] as Card
    let index = next
    for (; index > 0 && isBefore(card, cards[index - 1] as Card); index--) {
      cards[index] = cards[index - 1] as Card
    }
    cards[index] = card
  }
  return cards
}

function isBefore(card: Card, other: Card): boolean {
  return (suitIndex(card) - suitIndex(other) || valueOf(card) - valueOf(other)) < 0
}

/** Whether each chosen item is one of `items`, which all differ, and none is chosen twice. */
export function allAmong<Item>(chosen: readonly Item[], items: readonly Item[]): boolean {
  // Most choices list the items in their own order, which one pass can confirm.
  let found = 0
  for (const item of items) if (found < chosen.length && item === chosen[found]) found++
  if (found === chosen.length) return true
  return chosen.every((item, index) => items.includes(item) && chosen.indexOf(item) === index)
}

export function without<Item>(items: readonly Item[], gone: readonly Item[]): Item[] {
  return items.filter((item) => !gone.includes(item))
}
