import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { sample, type Random } from '#engine/core/random'
import { drawIndex } from '#engine/search/network'
import { MAP } from '../../board'
import {
  CARDS,
  isOfficial,
  sorted,
  suitOf,
  valueOf,
  without,
  type Card,
  type Suit,
} from '../../cards'
import type { Event, Split, Takings, View } from '../../schemas'

/** A Racket that went into a hand face down. It is likely to be worth from `least` to `most`. */
interface HiddenCard {
  least: number
  most: number
  /** Its owner could have played these at the last income, and played no such card. */
  unplayed: Suit[]
}

/** Where all the cards might be. A deck's top card is its last. */
export interface Guess {
  hands: Card[][]
  drawn: Card[]
  rackets: Card[]
  officials: Card[]
}

const ANY: HiddenCard = { least: 1, most: 10, unplayed: [] }
/** The weight of a card that goes against a clue: a rival may be bluffing. */
const AGAINST_A_CLUE = 0.05

const cardsOf = ({ shares }: Split): Card[] => shares.flatMap(({ cards }) => cards)

/** A Chairman keeps the best card. */
const keptFrom = (split: Split): HiddenCard => ({
  ...ANY,
  least: Math.max(...cardsOf(split).map(valueOf)),
})

function likelihood({ least, most, unplayed }: HiddenCard, card: Card): number {
  const value = valueOf(card)
  const inRange = value >= least && value <= most ? 1 : AGAINST_A_CLUE
  return unplayed.includes(suitOf(card)) ? inRange * AGAINST_A_CLUE : inRange
}

/** The cards that one seat has seen, and its clues to the others. */
export class CardTracker {
  readonly #held: Card[][]
  readonly #hiddenCards: HiddenCard[][]
  /** Seen at this meeting, and seen going under the deck. */
  #drawn: Card[] = []
  #buried: Card[] = []

  constructor(seats: number) {
    const dealt = { ...ANY, most: seats === 4 ? 2 : 3 }
    this.#held = everySeat(seats).map(() => [])
    this.#hiddenCards = everySeat(seats).map(() =>
      Array<HiddenCard>(seats === 3 ? 3 : 2).fill(dealt),
    )
  }

  observe(event: Event): void {
    switch (event.type) {
      case 'drew':
        return this.#seeDrawn(event.cards ?? [])
      case 'floated':
      case 'proposed':
        return this.#seeDrawn(cardsOf(event.split))
      case 'splitPassed':
        return this.#handOut(event.chairman, event.split)
      case 'splitFailed':
        if (event.successor === null) this.#buried.push(...this.#drawn.splice(0))
        return
      case 'voted':
        return this.#seeHeld(event.vote.seat, event.vote.weight?.officials ?? [])
      case 'racketsSpent':
        return this.#seeSpent(event.cards)
      case 'income':
        return event.takings.forEach((takings, seat) => this.#seePlayed(seat, takings, event.paid))
    }
  }

  #seeDrawn(cards: Card[]): void {
    this.#drawn.push(...without(cards, this.#drawn))
    this.#buried = without(this.#buried, cards)
  }

  #handOut(chairman: Seat, split: Split): void {
    for (const { seat, cards } of split.shares) at(this.#held, seat).push(...cards)
    const kept = without(this.#drawn.splice(0), cardsOf(split))
    at(this.#held, chairman).push(...kept)
    if (split.kept && kept.length === 0) at(this.#hiddenCards, chairman).push(keptFrom(split))
  }

  #seeHeld(seat: Seat, cards: Card[]): void {
    const hiddenCards = at(this.#hiddenCards, seat)
    for (const card of without(cards, at(this.#held, seat))) {
      at(this.#held, seat).push(card)
      if (isOfficial(card)) continue
      this.#buried = without(this.#buried, [card])
      const fits = hiddenCards.map((hidden) => likelihood(hidden, card))
      hiddenCards.splice(fits.indexOf(Math.max(...fits)), 1)
    }
  }

  #seePlayed(seat: Seat, { areas, cards }: Takings, paid: boolean): void {
    const played = cards.map(({ card }) => card)
    this.#seeHeld(seat, played)
    if (paid) this.#held[seat] = without(at(this.#held, seat), played.filter(isOfficial))
    const unplayed = areas.flatMap(({ area }) => MAP[area].bases)
    this.#hiddenCards[seat] = at(this.#hiddenCards, seat).map((hidden) => ({ ...hidden, unplayed }))
  }

  #seeSpent(cards: Card[]): void {
    this.#held.forEach((held, seat) => (this.#held[seat] = without(held, cards)))
    this.#buried.push(...cards)
  }

  /** Places the unseen cards in a way that fits all that has been seen. */
  guess({ seat, hand, handSizes, meeting, decks }: View, random: Random): Guess {
    const hands = this.#held.map((held, owner) => [...(owner === seat && hand ? hand : held)])
    const onShow = meeting?.split ? without(cardsOf(meeting.split), this.#drawn) : []
    const drawn = [...(meeting?.drawn ?? this.#drawn.concat(onShow))]
    const seen = new Set(drawn.concat(...hands, decks.discards))
    const buried = this.#buried.filter((card) => !seen.has(card))
    for (const card of buried) seen.add(card)
    const unseen = sample(
      random,
      CARDS.filter((card) => !seen.has(card)),
    )
    const officials = unseen.filter(isOfficial)
    const deck = [...unseen.filter((card) => !isOfficial(card)), ...buried]

    const takeLikely = (hidden: HiddenCard): Card[] => {
      // Cards that were seen going under the deck come up only after all the others.
      const pool = deck.length > buried.length ? deck.slice(0, deck.length - buried.length) : deck
      const weights = pool.map((card) => likelihood(hidden, card))
      return deck.splice(drawIndex(random, weights), 1)
    }
    hands.forEach((cards, owner) => {
      const size = at(handSizes, owner)
      cards.push(...officials.splice(0, size.officials - cards.filter(isOfficial).length))
      const missing = size.officials + size.rackets - cards.length
      for (let index = 0; index < missing; index++) {
        cards.push(...takeLikely(at(this.#hiddenCards, owner)[index] ?? ANY))
      }
    })
    const missing = (meeting?.size ?? 0) - drawn.length
    if (missing > 0 && meeting?.split) drawn.push(...takeLikely(keptFrom(meeting.split)))
    else drawn.push(...deck.splice(0, missing))
    return { hands: hands.map(sorted), drawn: sorted(drawn), rackets: deck.reverse(), officials }
  }
}
