import { CARGOES, cargoesIn, everyHand, type Cargo } from '../cargo'
import { CAPTAIN, contains, controllersIn, INSPECTOR, one, sizeOf, type Packed } from '../packed'
import { SHIPPER_KINDS, type Crossroads } from './shippers'

/** One way that a seat's hidden cards may lie. */
export interface Guess {
  hand: Packed
  weight: number
  /** The convoy on the road, which has left the hand. */
  cargo: Cargo | null
  /** By kind of shipper: how much likelier than usual it is to have laid that convoy. */
  signs: number[] | null
}

/** Guesses less likely than this are dropped. */
const NEGLIGIBLE = 5e-4

const chances = new Float64Array((CARGOES.length + 1) * SHIPPER_KINDS)

function guess(hand: Packed, weight: number): Guess {
  return { hand, weight, cargo: null, signs: null }
}

/** Every hand that a seat may hold, each with its chance, kept up by Bayes' rule. */
export class Belief {
  guesses: Guess[] = [guess(one(CAPTAIN) + one(INSPECTOR), 1)]

  /** A hidden card joins the hand. `odds` are by kind. */
  drawBlind(odds: readonly number[]): void {
    const drawn: Guess[] = []
    for (const { hand, weight } of this.guesses) {
      odds.forEach((chance, kind) => drawn.push(guess(hand + one(kind), weight * chance)))
    }
    this.#merge(drawn)
  }

  add(cards: Packed): void {
    for (const each of this.guesses) each.hand += cards
  }

  holds(cards: Packed): void {
    this.weigh(({ hand }) => (contains(hand, cards) ? 1 : 0))
  }

  remove(cards: Packed): void {
    this.holds(cards)
    this.add(-cards)
  }

  weigh(likelihood: (guess: Guess) => number): void {
    if (this.guesses.every((each) => likelihood(each) === 0)) this.#startOver()
    for (const each of this.guesses) each.weight *= likelihood(each)
    this.guesses = this.guesses.filter(({ weight }) => weight > 0)
    this.#normalise()
  }

  /** The seat drew or passed. Returns how likely each kind of shipper was to do so. */
  wait(crossroads: Crossroads, kinds: readonly number[]): number[] {
    const likelihoods = kinds.map(() => 0)
    for (const each of this.guesses) {
      crossroads.predict(each.hand, chances)
      const first = cargoesIn(each.hand).length * SHIPPER_KINDS
      for (let kind = 0; kind < SHIPPER_KINDS; kind++) {
        likelihoods[kind] = (likelihoods[kind] ?? 0) + each.weight * (chances[first + kind] ?? 0)
      }
      each.weight *= blend(first, kinds)
    }
    this.#normalise()
    return likelihoods
  }

  /** The seat laid a convoy, so each hand splits into the convoys that it could have laid. */
  ship(size: number, crossroads: Crossroads, kinds: readonly number[]): void {
    const loaded: Guess[] = []
    for (const { hand, weight } of this.guesses) {
      crossroads.predict(hand, chances)
      cargoesIn(hand).forEach((cargo, option) => {
        if (cargo.size !== size) return
        const first = option * SHIPPER_KINDS
        const chance = blend(first, kinds)
        const signs = kinds.map((_, kind) => (chances[first + kind] ?? 0) / chance)
        loaded.push({ hand: hand - cargo.cards, weight: weight * chance, cargo, signs })
      })
    }
    this.guesses = loaded
    this.#normalise()
  }

  /** The convoy is off the road. Returns how well it fits each kind of shipper. */
  unload(): number[] {
    const likelihoods = Array<number>(SHIPPER_KINDS).fill(0)
    for (const { weight, signs } of this.guesses) {
      for (let kind = 0; kind < SHIPPER_KINDS; kind++) {
        likelihoods[kind] = (likelihoods[kind] ?? 0) + weight * (signs?.[kind] ?? 1)
      }
    }
    this.#merge(this.guesses)
    return likelihoods
  }

  /** The convoys that may be on the road, each with its chance. */
  cargoes(): { cargo: Cargo; weight: number }[] {
    const weights = new Float64Array(CARGOES.length)
    for (const { cargo, weight } of this.guesses) {
      if (cargo) weights[cargo.index] = (weights[cargo.index] ?? 0) + weight
    }
    const possible = CARGOES.filter(({ index }) => weights[index])
    return possible.map((cargo) => ({ cargo, weight: weights[cargo.index] ?? 0 }))
  }

  #merge(guesses: readonly Guess[]): void {
    const weights = new Map<Packed, number>()
    for (const { hand, weight } of guesses) weights.set(hand, (weights.get(hand) ?? 0) + weight)
    this.guesses = []
    for (const [hand, weight] of weights) {
      if (weight > NEGLIGIBLE) this.guesses.push(guess(hand, weight))
    }
    this.#normalise()
  }

  #normalise(): void {
    let sum = 0
    for (const { weight } of this.guesses) sum += weight
    for (const each of this.guesses) each.weight /= sum
  }

  /** The truth was among the guesses dropped, so only the numbers of cards can be trusted. */
  #startOver(): void {
    const { hand, cargo } = this.guesses[0] as Guess
    const cargoes = cargo ? CARGOES.filter(({ size }) => size === cargo.size) : [null]
    this.guesses = everyHand(sizeOf(hand)).flatMap((hand) =>
      cargoes.map((cargo) => {
        const weight = 0.1 ** (controllersIn(hand) + (cargo?.informants ?? 0))
        return { hand, weight, cargo, signs: null }
      }),
    )
  }
}

/** The chance of an option, over all kinds of shipper. */
function blend(first: number, kinds: readonly number[]): number {
  let chance = 0
  for (let kind = 0; kind < SHIPPER_KINDS; kind++) {
    chance += (kinds[kind] ?? 0) * (chances[first + kind] ?? 0)
  }
  return chance
}
