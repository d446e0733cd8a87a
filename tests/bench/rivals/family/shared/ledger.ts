import { isOfficial, RACKETS, suitOf, totalValue, valueOf } from '#engine/games/family/cards'

/** An Official that nobody has seen is worth the average of 1 to 10. */
const UNSEEN_OFFICIAL = 5.5
/** The part of its Rackets' value that a family collects in a round, after attacks and bonuses. */
const COLLECTED = 0.8

export const best = (items, score) => items.reduce((a, b) => (score(b) > score(a) ? b : a))
export const rivalsOf = ({ cash, seat }) => [...cash.keys()].filter((rival) => rival !== seat)

/** The cards that a seat has seen go into each hand, and what follows from them. */
export class Ledger {
  constructor(seats) {
    this.seen = Array.from({ length: seats }, () => new Set())
  }

  observe(event) {
    const { seen } = this
    if (event.type === 'splitPassed') {
      for (const { seat, cards } of event.split.shares)
        for (const card of cards) seen[seat].add(card)
    } else if (event.type === 'voted') {
      for (const card of event.vote.weight?.officials ?? []) seen[event.vote.seat].add(card)
    } else if (event.type === 'income') {
      for (const [seat, { cards }] of event.takings.entries()) {
        for (const { card } of cards)
          seen[seat][isOfficial(card) && event.paid ? 'delete' : 'add'](card)
      }
    } else if (event.type === 'racketsSpent') {
      for (const hand of seen) for (const card of event.cards) hand.delete(card)
    }
  }

  handOf(view, seat) {
    return seat === view.seat ? view.hand : [...this.seen[seat]]
  }

  /** The seat's known value in each of `RACKETS`. */
  rackets(view, seat) {
    const totals = [0, 0, 0, 0]
    for (const card of this.handOf(view, seat)) {
      if (!isOfficial(card)) totals[RACKETS.indexOf(suitOf(card))] += valueOf(card)
    }
    return totals
  }

  officials(view, seat) {
    const known = this.handOf(view, seat).filter(isOfficial)
    return totalValue(known) + UNSEEN_OFFICIAL * (view.handSizes[seat].officials - known.length)
  }

  /** A guess at the seat's final score, without what the areas pay everyone alike. */
  outlook(view, seat) {
    const rackets = this.rackets(view, seat).reduce((sum, value) => sum + value)
    const incomes = view.houseRules.spentRackets ? 1 : view.rounds - view.round
    return view.laundered[seat] + 0.85 * view.cash[seat] + COLLECTED * rackets * incomes
  }

  /** By seat, how likely each rival is to be the one to beat. The shares add up to 1. */
  dangers(view) {
    const spread = 15 + 4 * (view.rounds - view.round)
    const odds = view.cash.map((_, seat) =>
      seat === view.seat ? 0 : Math.exp(this.outlook(view, seat) / spread),
    )
    const total = odds.reduce((sum, one) => sum + one)
    return odds.map((one) => one / total)
  }
}

/** What a Racket of this value will pay in all, if it is handed out at this meeting. */
export function racketWorth({ round, rounds, houseRules }, value) {
  return value * (houseRules.spentRackets ? 1.3 : COLLECTED * (rounds - round + 1))
}
