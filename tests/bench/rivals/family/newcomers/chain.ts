// Solves a meeting backwards from its last possible Chairman (F10), with voters who sometimes err.
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { VOTES } from '#engine/games/family/vote'
import { logistic, sum } from './estimates'

export interface Committee {
  /** What each drawn card will have paid by the end, the lowest first. */
  cards: number[]
  /** What it is worth to end the meeting in the chair. */
  chair: number
  /** Each seat's votes, or null if it is absent. */
  weights: (number | null)[]
  /** `feels[seat][taker]`: what it is worth to one that the other gains $1M. */
  feels: number[][]
  /** The difference in $M at which a voter is still in two minds. */
  haziness: number
}

/** What each seat gains. */
export type Gains = number[]

export const bit = (seat: Seat): number => 1 << seat

export class Chain {
  readonly #solved = new Map<number, Gains>()

  constructor(readonly committee: Committee) {}

  worthTo(seat: Seat, gains: Gains): number {
    const feels = at(this.committee.feels, seat)
    return gains.reduce((total, gain, taker) => total + gain * (feels[taker] as number), 0)
  }

  /** What comes of a failed Split. `chaired` has a bit for each Chairman so far. */
  afterFailure(chairman: Seat, chaired: number, heir: Seat | undefined): Gains {
    if (heir !== undefined) return this.#inTheChair(heir, chaired | bit(heir))
    return this.committee.weights.map((_, seat) => (seat === chairman ? this.committee.chair : 0))
  }

  #heir(against: number, chaired: number): Seat | undefined {
    let heir: Seat | undefined
    let heaviest = -1
    this.committee.weights.forEach((weight, seat) => {
      if (weight !== null && against & ~chaired & bit(seat) && weight > heaviest)
        [heir, heaviest] = [seat, weight]
    })
    return heir
  }

  /** What a voter gains if the Split passes, given that those left out of it are against. */
  stake(seat: Seat, passed: Gains, chairman: Seat, chaired: number): number {
    const against = passed.reduce((set, gain, one) => (gain > 0 ? set : set | bit(one)), bit(seat))
    const failed = this.afterFailure(chairman, chaired, this.#heir(against, chaired))
    return this.worthTo(seat, passed) - this.worthTo(seat, failed)
  }

  inFavour(seat: Seat, passed: Gains, chairman: Seat, chaired: number): number {
    if (seat === chairman) return 1
    const stake = this.stake(seat, passed, chairman, chaired)
    return logistic(stake / this.committee.haziness - (at(passed, seat) > 0 ? 0 : 1.5))
  }

  #outcome(passed: Gains, chairman: Seat, chaired: number, handicap: number): Gains {
    const { weights } = this.committee
    let ballots = [{ chance: 1, against: 0, lead: 0.5 - handicap }]
    weights.forEach((weight, seat) => {
      if (weight === null) return
      const inFavour = this.inFavour(seat, passed, chairman, chaired)
      const next: typeof ballots = []
      for (const { chance, against, lead } of ballots) {
        if (inFavour > 0.05) next.push({ chance: chance * inFavour, against, lead: lead + weight })
        if (inFavour > 0.95) continue
        const rest = chance * (1 - inFavour)
        next.push({ chance: rest, against: against | bit(seat), lead: lead - weight })
      }
      ballots = next
    })
    const total = sum(ballots.map(({ chance }) => chance))
    const gains = weights.map(() => 0)
    for (const { chance, against, lead } of ballots) {
      const passes = logistic(lead / 3)
      const failed = this.afterFailure(chairman, chaired, this.#heir(against, chaired))
      passed.forEach((gain, seat) => {
        const expected = passes * gain + (1 - passes) * (failed[seat] as number)
        gains[seat] = (gains[seat] as number) + (expected * chance) / total
      })
    }
    return gains
  }

  /** The average over the Splits that a Chairman might propose, the better ones counting more. */
  #inTheChair(chairman: Seat, chaired: number): Gains {
    const key = chaired * 8 + chairman
    const known = this.#solved.get(key)
    if (known) return known
    const { cards, chair, weights, haziness } = this.committee
    const [low = 0, middle = 0, high = 0] = cards
    const pot = sum(cards)
    const outcomes: Gains[] = []
    const tryOut = (gifts: Record<Seat, number>, handicap: number): void => {
      const own = pot + chair - sum(Object.values(gifts))
      const passed = weights.map((_, seat) => (seat === chairman ? own : (gifts[seat] ?? 0)))
      outcomes.push(this.#outcome(passed, chairman, chaired, handicap))
    }
    const rivals = [...weights.keys()].filter((seat) => seat !== chairman)
    for (const one of rivals) {
      for (const gift of [low, high, pot - middle]) tryOut({ [one]: gift }, 0)
      for (const two of rivals) if (one < two) tryOut({ [one]: low, [two]: middle }, VOTES.keptCard)
    }
    const worths = outcomes.map((gains) => this.worthTo(chairman, gains))
    const best = Math.max(...worths)
    const odds = worths.map((worth) => Math.exp((worth - best) / haziness))
    const gains = weights.map(
      (_, seat) => sum(outcomes.map((one, index) => at(one, seat) * at(odds, index))) / sum(odds),
    )
    this.#solved.set(key, gains)
    return gains
  }
}
