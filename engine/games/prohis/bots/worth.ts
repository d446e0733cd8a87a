import { logistic } from './chance'
import { badge, count, ILLEGAL, inHand, LEGAL, type Packed, type Rank } from './packed'

/** What cards in hand are worth while there is time to use them, in $k. Tuned by self-play. */
export const WORTH = {
  legal: 0.5,
  /** An illegal good when no rival holds a controller, and what well-armed rivals take off it. */
  illegal: 3.3,
  heat: 2,
  /** Beyond its score in hand: a controller can still be shipped, and can still stop a convoy. */
  shippable: 0.74,
  lieutenant: 2,
  captain: 2.3,
  inspector: 2.8,
  /** What is left of that for each further controller in the same hand. */
  spare: 0.55,
  /** The deck at which a controller has two thirds of its use ahead of it. */
  fading: 17.46,
  /** Cards that leave the deck in a rival's turn, and how unsure that is. */
  pace: 1.3,
  doubt: 0.65,
}

/** How much of the game is left, as far as it bears on the worth of a hand. */
export interface Outlook {
  /** The chance of another turn, and of two. */
  next: number
  second: number
  /** From 0 to 1: how much use a controller still has. */
  patrol: number
  /** What an illegal good is worth if there is a turn to ship it. */
  illegal: number
}

/** `heat`, from 0 to 1, is how well the rivals are armed. */
export function outlookOf(deck: number, seats: number, heat: number): Outlook {
  const round = WORTH.pace * (seats - 1)
  const doubt = WORTH.doubt * Math.sqrt(seats - 1)
  return {
    next: deck > 0 ? logistic((deck - round) / doubt) : 0,
    second: deck > 0 ? logistic((deck - 2 * round) / (1.4 * doubt)) : 0,
    patrol: 1 - Math.exp(-Math.max(0, deck) / WORTH.fading),
    illegal: WORTH.illegal - WORTH.heat * heat,
  }
}

/** What a hand can be expected to add to the final score. */
export function handWorth(hand: Packed, { next, second, patrol, illegal }: Outlook): number {
  // Illegal goods take the next convoy's four places first, and the rest wait for the one after.
  const contraband = count(hand, ILLEGAL)
  const urgent = Math.min(contraband, 4)
  let worth = inHand(hand) + (urgent * next + (contraband - urgent) * second) * (illegal + 4)

  let use = patrol
  for (let rank = 3; rank > 0; rank--) {
    const power = rank === 3 ? WORTH.inspector : rank === 2 ? WORTH.captain : WORTH.lieutenant
    for (let held = count(hand, rank + 1); held > 0; held--) {
      worth += use * power + WORTH.shippable * next
      use *= WORTH.spare
    }
  }

  const legal = count(hand, LEGAL)
  const places = Math.min(4 - urgent, legal)
  return worth + (places * next + (legal - places) * second) * WORTH.legal
}

/** What one more controller adds to a hand. */
export function badgeWorth(hand: Packed, rank: Rank, outlook: Outlook): number {
  return handWorth(hand + badge(rank), outlook) - handWorth(hand, outlook)
}
