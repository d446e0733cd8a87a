import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { AREAS, areasOf, isIn, MAP, seatsIn, strengthAt } from './board'
import {
  BANNERS_OF_A_COLOUR,
  isOfficial,
  suitOf,
  SUITS,
  valueOf,
  type Card,
  type Suit,
} from './cards'
import type { Piece, Takings, View } from './schemas'
import type { PublicState } from './state'

/** The banner's Racket pays triple while its cards total less than this, and else double. */
export const TRIPLE_BELOW = 10

export function currentBanner({ banners }: Pick<PublicState, 'banners'>): Suit | null {
  return banners.at(-1) ?? null
}

/** F13 */
export function areaTakings(pieces: readonly Piece[], seat: Seat): Takings['areas'] {
  return areasOf(pieces, seat).map((area) => {
    const sharing = seatsIn(pieces, area)
    const { income } = MAP[area]
    const left = income % sharing.length
    const takesWhatIsLeft =
      left > 0 &&
      sharing.every(
        (rival) =>
          rival === seat || strengthAt(pieces, rival, area) < strengthAt(pieces, seat, area),
      )
    return { area, share: (income - left) / sharing.length, remainder: takesWhatIsLeft ? left : 0 }
  })
}

/** The two areas with each Racket's base. */
const BASES = new Map(
  SUITS.map((suit) => [
    suit,
    AREAS.filter((area) => MAP[area].bases.some((base) => base === suit)),
  ]),
)

/** F14 */
export function isPlayable(pieces: readonly Piece[], seat: Seat, card: Card): boolean {
  const suit = suitOf(card)
  return suit === 'official' || !!BASES.get(suit)?.some((area) => isIn(pieces, seat, area))
}

export function playableCards(pieces: readonly Piece[], seat: Seat, hand: readonly Card[]): Card[] {
  return hand.filter((card) => isPlayable(pieces, seat, card))
}

function earnsBonus(card: Card, banner: Suit | null): boolean {
  return banner !== null && banner !== 'official' && suitOf(card) === banner
}

export function bannerTotal(cards: readonly Card[], banner: Suit | null): number {
  return cards.reduce((total, card) => total + (earnsBonus(card, banner) ? valueOf(card) : 0), 0)
}

/** F13, F15. `total` is the value of the banner's Rackets that all the players played together. */
export function takingsOf(
  state: PublicState,
  seat: Seat,
  played: readonly Card[],
  total: number,
): Takings {
  const banner = currentBanner(state)
  const areas = areaTakings(state.pieces, seat)
  const cards = played.map((card) => {
    const times = earnsBonus(card, banner) ? (total < TRIPLE_BELOW ? 3 : 2) : 1
    return { card, times, pays: times * valueOf(card) }
  })
  const fromAreas = areas.reduce((sum, { share, remainder }) => sum + share + remainder, 0)
  return { areas, cards, total: cards.reduce((sum, { pays }) => sum + pays, fromAreas) }
}

/** What the viewer would get: `least` if rivals crowd the banner's Racket, `most` if none plays it. */
export function previewIncome(
  view: View,
  cards: readonly Card[],
): { least: Takings; most: Takings } {
  const seat = view.seat ?? 0
  const own = bannerTotal(cards, currentBanner(view))
  return {
    least: takingsOf(view, seat, cards, TRIPLE_BELOW),
    most: takingsOf(view, seat, cards, own),
  }
}

/** F30: the chance that a banner of this colour is turned up in a round still to come. */
function bannerChance({ banners, round, rounds }: PublicState, suit: Suit): number {
  const faceDown = SUITS.length * BANNERS_OF_A_COLOUR - banners.length
  const matching = BANNERS_OF_A_COLOUR - banners.filter((seen) => seen === suit).length
  let missed = 1
  for (let turned = 0; turned < rounds - round && missed > 0; turned++) {
    missed *= 1 - matching / (faceDown - turned)
  }
  return 1 - missed
}

/** Below this a player needs the cash for the next turn more than a later bonus. */
const SHORT_OF_CASH = 10

/** H2: a Racket pays only once, so it is worth saving while its banner is likely to come. */
export function isWorthSaving(view: PublicState & Pick<View, 'seat'>, card: Card): boolean {
  if (!view.houseRules.spentRackets || isOfficial(card)) return false
  if (earnsBonus(card, currentBanner(view)) || at(view.cash, view.seat ?? 0) < SHORT_OF_CASH)
    return false
  return bannerChance(view, suitOf(card)) > 0.5
}

/**
 * Every playable Racket that is not worth saving. Officials are spent by playing and count in every
 * vote, so they are suggested only in the final round.
 */
export function suggestedCards(view: View): Card[] {
  const { prompt, round, rounds } = view
  if (prompt?.kind !== 'playCards') return []
  return prompt.playable.filter((card) =>
    isOfficial(card) ? round === rounds : !isWorthSaving(view, card),
  )
}
