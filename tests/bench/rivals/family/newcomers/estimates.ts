// What a seat can work out about the others from the open play.
import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { isOfficial, RACKETS, suitOf, SUITS, totalValue } from '#engine/games/family/cards'
import type { Card } from '#engine/games/family/cards'
import type { Event, View } from '#engine/games/family/schemas'

const AVERAGE_CARD = 5.5
const AVERAGE_AREA_INCOME = 13

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0)
export const logistic = (x: number): number => 1 / (1 + Math.exp(-x))

export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score)
  return at(items, scores.indexOf(Math.max(...scores)))
}

/** The cards that each seat was seen to take, play or show. */
export class SeenCards {
  readonly #cards: Set<Card>[]

  constructor(seats: number) {
    this.#cards = everySeat(seats).map(() => new Set())
  }

  observe(event: Event): void {
    if (event.type === 'splitPassed')
      for (const { seat, cards } of event.split.shares) this.#add(seat, cards)
    if (event.type === 'voted') this.#add(event.vote.seat, event.vote.weight?.officials ?? [])
    if (event.type === 'racketsSpent')
      for (const held of this.#cards) for (const card of event.cards) held.delete(card)
    if (event.type !== 'income') return
    event.takings.forEach(({ cards }, seat) => {
      for (const { card } of cards)
        if (isOfficial(card) && event.paid) at(this.#cards, seat).delete(card)
        else this.#add(seat, [card])
    })
  }

  #add(seat: Seat, cards: readonly Card[]): void {
    for (const card of cards) at(this.#cards, seat).add(card)
  }

  of(view: View, seat: Seat): Card[] {
    return seat === view.seat ? (view.hand ?? []) : [...at(this.#cards, seat)]
  }
}

export interface Estimate {
  /** What each Racket should pay at the next income, in the order of `RACKETS`. */
  rackets: number[]
  officials: number
  /** The final score, if nothing changes. */
  prospect: number
}

export function estimates(view: View, seen: SeenCards): Estimate[] {
  const incomesLeft = view.rounds - view.round + (view.phase === 'committee' ? 1 : 0)
  const faceDown = 2 * SUITS.length - view.banners.length
  const bonuses = RACKETS.map(
    (racket) => 1 + (2 - view.banners.filter((seen) => seen === racket).length) / (faceDown || 1),
  )
  return view.handSizes.map((size, seat) => {
    const cards = seen.of(view, seat)
    const officials = cards.filter(isOfficial)
    const unseen = size.rackets - (cards.length - officials.length)
    const perRacket = (unseen * (view.round < 2 ? 2 : AVERAGE_CARD)) / RACKETS.length
    const rackets = RACKETS.map((racket, index) => {
      const held = totalValue(cards.filter((card) => suitOf(card) === racket))
      return (held + perRacket) * at(bonuses, index)
    })
    const toCome = at(view.cash, seat) + incomesLeft * (sum(rackets) + AVERAGE_AREA_INCOME)
    return {
      rackets,
      officials: totalValue(officials) + (size.officials - officials.length) * AVERAGE_CARD,
      prospect: at(view.laundered, seat) + 0.75 * toCome,
    }
  })
}

/** How much a seat minds a rival's dollar. They add up to 1, and the leader has the most. */
export function rivalries(view: View, table: readonly Estimate[], seat: Seat): number[] {
  const spread = 25 + 9 * (view.rounds - view.round)
  const odds = table.map(({ prospect }, one) => (one === seat ? 0 : Math.exp(prospect / spread)))
  const total = sum(odds)
  return odds.map((one) => one / total)
}
