import { logistic } from './chance'
import { badge, count, ILLEGAL, inHand, LEGAL, type Packed, type Rank } from './packed'

/** What cards in hand are worth while there is time to use them, in $k. Tuned by self-play. */
const WORTH = {
  legal: 0.69,
  /** An illegal good when no rival holds a controller, and what well-armed rivals take off it. */
  illegal: 3.29,
  heat: 1.85,
  /** What each illegal good takes off the worth of the others, since they are hard to hide. */
  glut: 0.33,
  /** Beyond its score in hand: a controller can still be shipped, and can still stop a convoy. */
  shippable: 1.71,
  lieutenant: 1.07,
  captain: 3.29,
  inspector: 4.33,
  /** What is left of that for each further controller in the same hand. */
  spare: 0.54,
  /** The deck at which a controller has two thirds of its use ahead of it. */
  fading: 21.22,
}

/** How fast the rivals run the deck down. */
export const PACE = {
  /** The log-odds that a hand of five draws what it may, and what each further card takes off them. */
  eager: -1,
  crowded: 0.77,
  /** Cards a turn in the round after, when rivals stall, and how unsure all this is. */
  later: 0.35,
  doubt: 1.1,
  /** The chance that a rival passes too. */
  passing: 0.83,
}

/** What a seat's rivals have in store for it. */
export interface Pressure {
  rivals: number
  /** From 0 to 1: how well they are armed, and how keen. */
  heat: number
  /** The cards that they will draw before its next turn: likely, and at most. */
  draws: number
  mostDraws: number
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

export function outlookOf(deck: number, { rivals, heat, draws, mostDraws }: Pressure): Outlook {
  const doubt = PACE.doubt * Math.sqrt(rivals)
  const next = deck > mostDraws ? 1 : deck > 0 ? logistic((deck - draws) / doubt) : 0
  return {
    next,
    second: next * logistic((deck - draws - PACE.later * rivals) / (1.4 * doubt)),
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
  worth -= WORTH.glut * next * contraband * (contraband - 1)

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
