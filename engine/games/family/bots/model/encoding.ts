import { AREAS, MAP, type Area } from '../../board'
import { CARDS, RACKETS, suitOf, valueOf, type Card } from '../../cards'

// The bots play thousands of rounds a second, so their model is numbers: a place is its index in
// `PLACES`, a set of places or seats is a bit mask, and a count for each place is 3 bits of one number.

export const COMMITTEE = AREAS.length
export const NOWHERE = COMMITTEE + 1
export const NOBODY = -1
export const ON_THE_MAP = (1 << COMMITTEE) - 1

export const bit = (index: number): number => 1 << index
export const has = (mask: number, index: number): boolean => ((mask >> index) & 1) === 1

export const one = (place: number): number => 1 << (3 * place)
export const countAt = (counts: number, place: number): number => (counts >> (3 * place)) & 7

export function countAll(counts: number): number {
  let total = 0
  for (let rest = counts; rest > 0; rest >>= 3) total += rest & 7
  return total
}

const maskOf = (areas: readonly Area[]): number =>
  areas.reduce((mask, area) => mask | bit(AREAS.indexOf(area)), 0)

const INCOME = Int32Array.from(AREAS, (area) => MAP[area].income)
const VOTES = Int32Array.from(AREAS, (area) => MAP[area].votes)
const BASES = Int32Array.from(RACKETS, (racket) =>
  maskOf(AREAS.filter((area) => MAP[area].bases.includes(racket))),
)
const AROUND = Int32Array.from({ length: ON_THE_MAP + 1 }, (_, mask) =>
  maskOf(
    AREAS.filter((_, area) => has(mask, area)).flatMap((area) => [area, ...MAP[area].borders]),
  ),
)

export const incomeOf = (area: number): number => INCOME[area] ?? 0
export const votesOf = (area: number): number => VOTES[area] ?? 0
/** The areas in which a Racket can be played. */
export const basesOf = (racket: number): number => BASES[racket] ?? 0
/** Some areas and those next to them. */
export const around = (areas: number): number => AROUND[areas & ON_THE_MAP] ?? 0

export const RACKET_COUNT = RACKETS.length

const PACKED = new Map(
  CARDS.map((card) => {
    const racket = RACKETS.findIndex((suit) => suit === suitOf(card))
    return [card, racket < 0 ? 0 : valueOf(card) << (6 * racket)]
  }),
)

/** A card, or the sum of a hand of them: 6 bits for each Racket's total value. An Official is 0. */
export const racketsOf = (card: Card): number => PACKED.get(card) ?? 0

export const racketAt = (rackets: number, racket: number): number => (rackets >> (6 * racket)) & 63

export function racketTotal(rackets: number): number {
  return (rackets & 63) + ((rackets >> 6) & 63) + ((rackets >> 12) & 63) + (rackets >> 18)
}
