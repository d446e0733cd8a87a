// A Bayesian filter over one seat's hand and convoy, fed by the open play alone.
import { CARDS, cardsOf, pileOf, size, type Card, type Pile } from '#engine/games/prohis/cards'

export interface Guess {
  hand: Pile
  convoy: Pile
  chance: number
}

const MOST_GUESSES = 40
/** Never quite zero, since the true hand may have been pruned. */
const IMPOSSIBLE = 1e-4
export const DECK: Pile = { legal: 0.61, illegal: 0.3, lieutenant: 0.09, captain: 0, inspector: 0 }
/** How readily each kind is shipped. */
const SHIPPED: Pile = { legal: 1, illegal: 1.2, lieutenant: 0.9, captain: 0.3, inspector: 0.25 }

const keyOf = (pile: Pile): number => CARDS.reduce((key, card) => key * 16 + pile[card], 0)

export function changed(pile: Pile, card: Card, by: number): Pile {
  return { ...pile, [card]: pile[card] + by }
}

export function minus(pile: Pile, part: Pile): Pile {
  const rest = { ...pile }
  for (const card of CARDS) rest[card] -= part[card]
  return rest
}

/** Every different handful of this many cards. */
export function handfuls(pile: Pile, count: number, kinds: readonly Card[] = CARDS): Pile[] {
  const [card, ...others] = kinds
  if (count === 0) return [pileOf()]
  if (!card) return []
  const all: Pile[] = []
  for (let taken = 0; taken <= Math.min(count, pile[card]); taken++)
    for (const rest of handfuls(pile, count - taken, others)) all.push(changed(rest, card, taken))
  return all
}

export class Belief {
  guesses: Guess[] = [{ hand: pileOf(['captain', 'inspector']), convoy: pileOf(), chance: 1 }]

  #keep(guesses: Guess[]): void {
    const merged = new Map<number, Guess>()
    for (const guess of guesses) {
      const key = keyOf(guess.hand) * 2 ** 20 + keyOf(guess.convoy)
      const same = merged.get(key)
      if (same) same.chance += guess.chance
      else merged.set(key, guess)
    }
    const likeliest = [...merged.values()].sort((a, b) => b.chance - a.chance)
    this.guesses = likeliest.slice(0, MOST_GUESSES)
    const total = this.expect(() => 1)
    for (const guess of this.guesses) guess.chance /= total
  }

  expect(value: (guess: Guess) => number): number {
    return this.guesses.reduce((total, guess) => total + guess.chance * value(guess), 0)
  }

  weigh(likelihood: (guess: Guess) => number): void {
    for (const guess of this.guesses) guess.chance *= Math.max(IMPOSSIBLE, likelihood(guess))
    this.#keep(this.guesses)
  }

  drawBlind(): void {
    this.#keep(
      this.guesses.flatMap(({ hand, convoy, chance }) =>
        CARDS.filter((card) => DECK[card] > 0).map((card) => ({
          hand: changed(hand, card, 1),
          convoy,
          chance: chance * DECK[card],
        })),
      ),
    )
  }

  gain(card: Card): void {
    for (const guess of this.guesses) guess.hand = changed(guess.hand, card, 1)
  }

  lose(card: Card): void {
    this.weigh(({ hand }) => Math.sign(hand[card]))
    for (const guess of this.guesses) {
      const lost = guess.hand[card] > 0 ? card : (cardsOf(guess.hand)[0] ?? card)
      guess.hand = changed(guess.hand, lost, -1)
    }
  }

  /** A new belief, once a convoy of this size is laid down. `smuggling` is the odds of a dirty one. */
  afterShipping(count: number, smuggling: number): Belief {
    const next = new Belief()
    next.#keep(
      this.guesses.flatMap(({ hand, chance }) => {
        const convoys = handfuls(hand, Math.min(count, size(hand)))
        const odds = convoys.map((convoy) =>
          CARDS.reduce(
            (product, card) => product * SHIPPED[card] ** convoy[card],
            convoy.illegal > 0 ? smuggling : 1,
          ),
        )
        const total = odds.reduce((sum, one) => sum + one)
        return convoys.map((convoy, index) => ({
          hand: minus(hand, convoy),
          convoy,
          chance: (chance * (odds[index] ?? 0)) / total,
        }))
      }),
    )
    return next
  }

  endConvoy(): void {
    this.#keep(this.guesses.map((guess) => ({ ...guess, convoy: pileOf() })))
  }
}
