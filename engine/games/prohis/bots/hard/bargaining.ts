import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { MOST_ANSWERS } from '../../cards'
import type { Event } from '../../schemas'
import type { Cargo } from '../cargo'
import { logistic, total } from '../chance'
import { costOf, fairPrice } from '../haggling'
import { shipperGain, threats } from '../judgement'
import type { Ledger } from '../ledger'
import { badge, rankOf, type Rank } from '../packed'
import { stakesOf } from '../throwing'
import { bribeValue } from '../word'
import { Habit } from './habit'
import { predictTaking, TAKER_PRIORS } from './officers'

/** The bargaining over one convoy. */
interface Parley {
  rank: Rank
  answers: number
  /** What we would ask in the officer's place. */
  fair: number
  /** The value of the standing offer, and the most that any offer would have cost the shipper. */
  standing: number | null
  dearest: number | null
}

interface Conduct {
  /** Its offers whose convoy was then seen, and how many of those were for a clean one. */
  offers: number
  bluffs: number
  /** Offers that it refused while it could still name a price, and how often it did. */
  refused: number
  haggled: number
}

/** How each seat bargains, and what the offers for the convoy on the road say about it. */
export class Bargaining {
  readonly #taking: Habit
  readonly #conduct: Conduct[]
  #parley: Parley = { rank: 0, answers: 0, fair: 0, standing: null, dearest: null }
  #size = 0

  constructor(readonly ledger: Ledger) {
    this.#taking = new Habit(ledger.seats, TAKER_PRIORS)
    this.#conduct = everySeat(ledger.seats).map(() => ({
      offers: 0,
      bluffs: 0,
      refused: 0,
      haggled: 0,
    }))
  }

  /** The chance that the officer takes each sum. */
  takes(officer: Seat): (sum: number) => number {
    const kinds = this.#taking.of(officer)
    const { fair } = this.#parley
    return (sum) => total(predictTaking(sum, fair).map((chance, kind) => chance * at(kinds, kind)))
  }

  /** The chance that an officer who refuses an offer names a price, and does not inspect. */
  patience(officer: Seat): number {
    const { refused, haggled } = at(this.#conduct, officer)
    return (0.6 + haggled) / (1 + refused)
  }

  /** How well each convoy fits a shipper who would pay `cost`, or has offered to pay more. */
  wouldPay(shipper: Seat, cost: number): (cargo: Cargo) => number {
    const { rank, dearest } = this.#parley
    const { offers, bluffs } = at(this.#conduct, shipper)
    const whim = (0.15 + bluffs) / (2 + offers)
    const envy = 1 / (this.ledger.seats - 1)
    const stakes = stakesOf(badge(rank), rank, this.ledger.outlook(shipper), envy)
    const paid = Math.max(cost, dearest ?? cost)
    return ({ seized, value }) => {
      const limit = -shipperGain(seized[rank] ?? 0, value, stakes) / (1 + envy)
      return whim * 0.8 ** Math.max(0, paid) + logistic((limit + 1 - paid) / 1.2)
    }
  }

  /** How well each convoy fits what its shipper offered, or the lack of any offer. */
  fits(shipper: Seat): (cargo: Cargo) => number {
    const { dearest, fair } = this.#parley
    const pays = this.wouldPay(shipper, dearest ?? fair)
    return dearest === null ? (cargo) => 1.4 - Math.min(1, pays(cargo)) : pays
  }

  /** Called before the ledger counts the event. */
  observe(event: Event): void {
    switch (event.type) {
      case 'shipped':
        this.#size = event.size
        return
      case 'stopped':
        return this.#open(event)
      case 'offered':
        return this.#offered(event)
      case 'namedPrice':
      case 'inspecting':
      case 'bribed':
        return this.#answered(event)
      case 'seized':
      case 'cleared': {
        if (this.#parley.dearest === null) return
        const conduct = at(this.#conduct, event.shipper)
        conduct.offers++
        if (event.type === 'cleared' && !event.informant) conduct.bluffs++
      }
    }
  }

  #open({ shipper, officer, controller }: Event & { type: 'stopped' }): void {
    const { ledger } = this
    const rank = rankOf(controller)
    const outlook = ledger.outlook(officer)
    const envy = at(threats(ledger, officer, outlook), shipper)
    const stakes = stakesOf(badge(rank), rank, outlook, envy)
    const fair = fairPrice(ledger.suspicion(shipper, this.#size), stakes)
    this.#parley = { rank, answers: 0, fair, standing: null, dearest: null }
  }

  #offered({ shipper, bribe }: Event & { type: 'offered' }): void {
    const parley = this.#parley
    parley.answers++
    parley.standing = bribe && bribeValue(bribe)
    if (!bribe) return
    const cost = costOf(bribe, this.ledger.outlook(shipper))
    parley.dearest = Math.max(cost, parley.dearest ?? cost)
  }

  #answered({ type, officer }: Event & { type: 'namedPrice' | 'inspecting' | 'bribed' }): void {
    const { standing, fair, answers } = this.#parley
    if (standing === null || officer === this.ledger.seat) return
    const taken = type === 'bribed'
    const chances = predictTaking(standing, fair)
    this.#taking.learn(officer, taken ? chances : chances.map((chance) => 1 - chance))
    if (taken || answers === MOST_ANSWERS) return
    const conduct = at(this.#conduct, officer)
    conduct.refused++
    if (type === 'namedPrice') conduct.haggled++
  }
}
