import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { clockwise } from '../../board'
import { valueOf, type Card } from '../../cards'
import type { Share, Split } from '../../schemas'
import { bit } from './places'

/** A Split, by who gets each of the drawn cards, the best card first. */
export interface Takers {
  seats: readonly Seat[]
  kept: boolean
}

export const bestFirst = (cards: readonly Card[]): Card[] =>
  [...cards].sort((a, b) => valueOf(b) - valueOf(a))

export function takersOf({ shares, kept }: Split, cards: readonly Card[], chairman: Seat): Takers {
  const takerOf = (card: Card): Seat =>
    shares.find((share) => share.cards.includes(card))?.seat ?? chairman
  return { seats: cards.map(takerOf), kept }
}

export function sharesOf({ seats, kept }: Takers, cards: readonly Card[], chairman: Seat): Share[] {
  return seats
    .filter((seat, index) => seats.indexOf(seat) === index && !(kept && seat === chairman))
    .map((seat) => ({ seat, cards: cards.filter((_, index) => at(seats, index) === seat) }))
}

/**
 * The Splits of `size` cards that name the promised seats and give the Chairman a card. Only if he
 * is `generous` does he take the worst one alone.
 */
export function listSplits(
  seats: number,
  chair: Seat,
  size: number,
  promised: number,
  generous: boolean,
): Takers[] {
  const splits: Takers[] = []
  const add = (kept: boolean, ...takers: Seat[]): number => splits.push({ seats: takers, kept })
  const rivals = clockwise(chair, seats).slice(1)
  for (const partner of rivals) {
    if ((promised & ~bit(partner)) === 0) {
      if (size === 2) {
        add(false, chair, partner)
        add(false, partner, chair)
      } else {
        add(false, chair, chair, partner)
        add(false, chair, partner, chair)
        add(false, partner, chair, chair)
        add(false, chair, partner, partner)
        if (generous) add(false, partner, partner, chair)
      }
    }
    for (const third of size === 2 ? [] : rivals) {
      if (third === partner || promised & ~(bit(partner) | bit(third))) continue
      add(true, chair, partner, third)
      if (generous) add(true, partner, third, chair)
    }
  }
  // With more names promised than a Split can hold, one of them has to go.
  return splits.length > 0
    ? splits
    : listSplits(seats, chair, size, promised & (promised - 1), generous)
}
