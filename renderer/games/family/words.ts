import type { Seat } from '#engine/core/game'
import { AREAS, MAP, PIECE_KINDS, type PieceKind, type Place } from '#engine/games/family/board'
import { suitOf, valueOf, type Card, type Suit } from '#engine/games/family/cards'
import type { Deal } from '#engine/games/family/schemas'
import type { Blank, Words } from '#renderer/table/contract'

export function words(key: string, blanks?: Record<string, Blank>): Words {
  return blanks ? { key, blanks } : { key }
}

export function money(amount: number): string {
  return `$${amount}M`
}

export function named(seat: Seat): { seat: Seat } {
  return { seat }
}

export function placeName(place: Place | 'unemployed'): Words {
  return words(`place.${place}`)
}

export function suitName(suit: Suit): Words {
  return words(`suit.${suit}`)
}

export function cardName(card: Card): Words {
  return words('card.name', { suit: suitName(suitOf(card)), value: valueOf(card) })
}

/** What a card is worth, and where a Racket has its bases. */
export function cardFacts(card: Card): Record<string, Blank> {
  const value = valueOf(card)
  const areas = AREAS.filter((area) => MAP[area].bases.some((base) => base === suitOf(card)))
  return { value, sum: money(value), areas: areas.map(placeName) }
}

/** As in "the Boss and 2 Lieutenants". */
export function pieceList(kinds: readonly PieceKind[]): Words[] {
  return PIECE_KINDS.filter((kind) => kinds.includes(kind)).map((kind) =>
    words(`some.${kind}`, { count: kinds.filter((other) => other === kind).length }),
  )
}

/** The blanks of any sentence about a deal or an offer. */
export function termsOf({ payer, promiser, sum }: Deal): Record<string, Blank> {
  return { payer: named(payer), promiser: named(promiser), sum: money(sum) }
}

export function bannerMeaning(banner: Suit | null): Words {
  if (!banner) return words('banner.none')
  return words(banner === 'official' ? 'banner.yellow' : 'banner.bonus', { suit: suitName(banner) })
}
