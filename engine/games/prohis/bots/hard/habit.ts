import { shares } from '../chance'

/** How much of what the rest of the table does is expected of a player too. */
const LIKE_THE_TABLE = 0.4

/** For each seat, a belief about which of a few kinds of player sits there. */
export class Habit {
  readonly #prior: readonly number[]
  /** From each seat's own conduct alone. */
  readonly #own: number[][]

  constructor(seats: number, prior: readonly number[]) {
    this.#prior = shares(prior)
    this.#own = Array.from({ length: seats }, () => shares(prior))
  }

  /** Bayes' rule, given how likely each kind was to do what the seat just did. */
  learn(seat: number, likelihoods: readonly number[]): void {
    const learnt = shares(
      this.#prior.map((_, kind) => this.#chance(seat, kind) * (likelihoods[kind] ?? 0)),
    )
    // People change their ways, so no kind is ever ruled out.
    this.#own[seat] = learnt.map((chance, kind) => 0.99 * chance + 0.01 * (this.#prior[kind] ?? 0))
  }

  /** A table tends to play alike, so what others have shown counts for this seat too. */
  of(seat: number): number[] {
    const weights = this.#prior.map((prior, kind) => {
      let weight = this.#chance(seat, kind)
      for (let other = 0; other < this.#own.length; other++) {
        if (other === seat) continue
        weight *= 1 - LIKE_THE_TABLE + (LIKE_THE_TABLE * this.#chance(other, kind)) / prior
      }
      return weight
    })
    return shares(weights)
  }

  #chance(seat: number, kind: number): number {
    return this.#own[seat]?.[kind] ?? 0
  }
}
