// Piles of expected counts: what a card counter makes of a hand or a warehouse that is face down.
import { CARDS, pileOf, size, type Card, type Pile } from '../cards'

const NEGLIGIBLE = 1e-9

/** A wrong estimate is nearly always wrong about goods, since few controllers move unseen. */
const MISTAKEN: Pile = { legal: 1, illegal: 1, lieutenant: 0.5, captain: 0.02, inspector: 0.02 }

/** Adds so many cards drawn blind from `source`. */
export function addShare(pile: Pile, source: Pile, count: number): void {
  const share = count / size(source)
  pile.legal += share * source.legal
  pile.illegal += share * source.illegal
  pile.lieutenant += share * source.lieutenant
}

/** Takes out cards that nobody saw, and returns them. `odds` weigh one card of each kind. */
export function takeUnseen(pile: Pile, count: number, odds: Pile): Pile {
  const taken = pileOf()
  for (let left = count; left > NEGLIGIBLE;) {
    let total = 0
    let highest = 0
    for (const card of CARDS) {
      if (pile[card] < NEGLIGIBLE) continue
      total += pile[card] * odds[card]
      highest = Math.max(highest, odds[card])
    }
    if (total === 0) break
    // No more at once than empties the likeliest kind, or its count would go below nothing.
    const step = Math.min(left, total / highest)
    for (const card of CARDS) {
      const part = pile[card] * Math.min(1, (step * odds[card]) / total)
      pile[card] -= part
      taken[card] += part
    }
    left -= step
  }
  return taken
}

/** Takes out cards that were shown. What the estimate lacked of them, it had as something else. */
export function takeKnown(pile: Pile, cards: readonly Card[]): void {
  let lacking = 0
  for (const card of cards) {
    const held = Math.min(1, pile[card])
    pile[card] -= held
    lacking += 1 - held
  }
  takeUnseen(pile, lacking, MISTAKEN)
}
