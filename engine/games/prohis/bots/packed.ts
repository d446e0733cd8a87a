import { at } from '#engine/core/at'
import { CARDS, CONTROLLERS, IN_HAND, IN_WAREHOUSE } from '../cards'
import type { Card, Controller, Pile } from '../cards'

/**
 * A hand or a convoy as one integer, five bits to a kind of card, so that the bots can add, take
 * away and compare thousands of them without allocating. No hand ever holds more than 8 cards.
 */
export type Packed = number

/** A place in `CARDS`. */
export type Kind = number
export const LEGAL: Kind = 0
export const ILLEGAL: Kind = 1
export const LIEUTENANT: Kind = 2
export const CAPTAIN: Kind = 3
export const INSPECTOR: Kind = 4

/** How many cards a controller turns over. 0 stands for waving. */
export type Rank = number
export const RANKS: readonly Rank[] = [1, 2, 3]

const BITS = 5
const ONE_OF_EACH = 0b00001_00001_00001_00001_00001
/** The spare top bit of each kind, which a subtraction borrows when there are too few. */
const GUARDS = ONE_OF_EACH << 4

export const kindOf = (card: Card): Kind => CARDS.indexOf(card)
export const rankOf = (controller: Controller): Rank => CONTROLLERS.indexOf(controller) + 1
export const controllerOf = (rank: Rank): Controller => at(CONTROLLERS, rank - 1)

export const one = (kind: Kind): Packed => 1 << (BITS * kind)
export const badge = (rank: Rank): Packed => one(rank + 1)
export const count = (cards: Packed, kind: Kind): number => (cards >> (BITS * kind)) & 15

export function sizeOf(cards: Packed): number {
  // The product sums all five counts in the place of the last.
  return count(Math.imul(cards, ONE_OF_EACH), INSPECTOR)
}

export function controllersIn(cards: Packed): number {
  return sizeOf(cards >> (BITS * LIEUTENANT))
}

export function contains(cards: Packed, some: Packed): boolean {
  return (((cards | GUARDS) - some) & GUARDS) === GUARDS
}

export function pack(cards: readonly (Card | null)[]): Packed {
  let packed = 0
  for (const card of cards) if (card) packed += one(kindOf(card))
  return packed
}

export function packPile(pile: Pile): Packed {
  return CARDS.reduce((packed, card, kind) => packed + pile[card] * one(kind), 0)
}

export function unpack(cards: Packed): Card[] {
  const laid: Card[] = []
  CARDS.forEach((card, kind) => {
    for (let left = count(cards, kind); left > 0; left--) laid.push(card)
  })
  return laid
}

function scored(cards: Packed, values: Pile): number {
  return (
    count(cards, LEGAL) * values.legal +
    count(cards, ILLEGAL) * values.illegal +
    count(cards, LIEUTENANT) * values.lieutenant +
    count(cards, CAPTAIN) * values.captain +
    count(cards, INSPECTOR) * values.inspector
  )
}

export const inWarehouse = (cards: Packed): number => scored(cards, IN_WAREHOUSE)
export const inHand = (cards: Packed): number => scored(cards, IN_HAND)
