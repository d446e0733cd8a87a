import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import type { Random } from '#engine/core/random'
import { MAP } from '../board'
import { CARDS, isOfficial, suitOf, valueOf, without, type Card, type Suit } from '../cards'
import type { Event, Split, Takings, View } from '../schemas'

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
  /** The Chairman's cards, best first. */
  drawn: Card[]
  rackets: Card[]
  /** How many at the bottom of `rackets` are known to be there. */
  buried: number
  officials: Card[]
}

/** In place of random numbers, this makes every guess the median one. */
export const ALWAYS_MEDIAN: Random = () => 0.5

const ANY: HiddenCard = { least: 1, most: 10, unplayed: [] }
/** The weight of a card that goes against a clue: a rival may be bluffing. */
const AGAINST_A_CLUE = 0.05

export const bestFirst = (cards: readonly Card[]): Card[] =>
  [...cards].sort((a, b) => valueOf(b) - valueOf(a) || CARDS.indexOf(a) - CARDS.indexOf(b))

const RACKET_CARDS = bestFirst(CARDS.filter((card) => !isOfficial(card)))
const OFFICIAL_CARDS = bestFirst(CARDS.filter(isOfficial))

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

function takeLikely(pool: Card[], hidden: HiddenCard, random: Random): Card[] {
  const weights = pool.map((card) => likelihood(hidden, card))
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0)
  const index = weights.findIndex((weight) => (left -= weight) <= 0)
  return pool.splice(index, 1)
}

function takeAny(pool: Card[], count: number, random: Random): Card[] {
  const taken: Card[] = []
  while (taken.length < count && pool.length > 0) {
    taken.push(at(pool.splice(Math.floor(random() * pool.length), 1), 0))
  }
  return taken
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
    const drawn = [...(meeting?.drawn ?? this.#drawn)]
    const seen = new Set(drawn.concat(...hands, this.#buried, decks.discards))
    const rackets = RACKET_CARDS.filter((card) => !seen.has(card))
    const officials = OFFICIAL_CARDS.filter((card) => !seen.has(card))

    hands.forEach((cards, owner) => {
      if (owner === seat) return
      const unseen = at(handSizes, owner).officials - cards.filter(isOfficial).length
      cards.push(...takeAny(officials, unseen, random))
      for (const hidden of at(this.#hiddenCards, owner)) {
        cards.push(...takeLikely(rackets, hidden, random))
      }
    })
    const deck = [...takeAny(rackets, rackets.length, random), ...this.#buried]
    const missing = (meeting?.size ?? 0) - drawn.length
    if (missing > 0 && meeting?.split)
      drawn.push(...takeLikely(deck, keptFrom(meeting.split), random))
    else drawn.push(...deck.splice(0, missing))
    return {
      hands,
      drawn: bestFirst(drawn),
      rackets: deck.reverse(),
      buried: this.#buried.length,
      officials: [...decks.discards, ...takeAny(officials, officials.length, random).reverse()],
    }
  }
}
