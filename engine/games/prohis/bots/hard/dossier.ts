import { at } from '../../../../core/at'
import { everySeat, type Seat } from '../../../../core/game'
import { IN_WAREHOUSE, MOST_ANSWERS, type Card } from '../../cards'
import type { Event } from '../../schemas'
import { mayPass } from '../../turn'
import { CONVOY_SIZES, type Cargo } from '../cargo'
import { logistic, total } from '../chance'
import { costOf, fairPrice } from '../haggling'
import { shipperGain, threats } from '../judgement'
import type { Delivery, Ledger } from '../ledger'
import { badge, count, kindOf, one, pack, rankOf, sizeOf, type Rank } from '../packed'
import { roadAhead, type Road } from '../shipping'
import { stakesOf } from '../throwing'
import { bribeValue } from '../word'
import { Belief } from './belief'
import { Habit } from './habit'
import {
  highestThrown,
  predictTaking,
  predictThrows,
  TAKER_PRIORS,
  THROWER_PRIORS,
} from './officers'
import { byHabit, Crossroads, SHIPPER_PRIORS } from './shippers'

const SHUFFLED: readonly Card[] = ['legal', 'illegal', 'lieutenant']

/** The bargaining so far. */
interface Parley {
  rank: Rank
  answers: number
  /** What we would ask in the officer's place. */
  fair: number
  /** The value of the standing offer, and the most that any offer would have cost the shipper. */
  standing: number | null
  dearest: number | null
}

/**
 * Beliefs about every seat's hidden cards and habits. The keeper's own cards are tracked too, from
 * public events alone: that is how it looks to the others.
 */
export class Dossier {
  readonly beliefs: Belief[]
  /** What each warehouse can be expected to hold. */
  readonly banked: number[]
  readonly #shipping: Habit
  readonly #throwing: Habit
  readonly #taking: Habit
  /** By seat: offers whose convoy was then seen, and how many of those were for a clean one. */
  readonly #offers: { seen: number; bluffs: number }[]
  /** By seat: offers that it refused while it could still name a price, and how often it did. */
  readonly #refusals: { refused: number; haggled: number }[]
  #parley: Parley = { rank: 0, answers: 0, fair: 0, standing: null, dearest: null }
  #size = 0
  #lastToAct: Seat | undefined

  constructor(readonly ledger: Ledger) {
    const seats = everySeat(ledger.seats)
    this.beliefs = seats.map(() => new Belief())
    for (const belief of this.beliefs) {
      for (let dealt = 0; dealt < 4; dealt++) belief.drawBlind(this.odds())
    }
    this.banked = seats.map(() => 0)
    this.#shipping = new Habit(ledger.seats, SHIPPER_PRIORS)
    this.#throwing = new Habit(ledger.seats, THROWER_PRIORS)
    this.#taking = new Habit(ledger.seats, TAKER_PRIORS)
    this.#offers = seats.map(() => ({ seen: 0, bluffs: 0 }))
    this.#refusals = seats.map(() => ({ refused: 0, haggled: 0 }))
  }

  belief(seat: Seat): Belief {
    return at(this.beliefs, seat)
  }

  /** By kind, for a hidden card from the deck. */
  odds(): number[] {
    return SHUFFLED.map((card) => this.ledger.chanceOf(card))
  }

  /** What the others' habits hold in store for a seat's convoys. */
  road(shipper: Seat): Road {
    const others = everySeat(this.ledger.seats).filter((seat) => seat !== shipper)
    const stopped: number[][] = []
    for (const size of CONVOY_SIZES) {
      stopped[size] = highestThrown(others.map((seat) => this.throws(seat, shipper, size)))
    }
    return { ...roadAhead(this.ledger, shipper), stopped }
  }

  /** The chance that a seat ships by habit, and does not weigh its options. */
  byHabit(seat: Seat): number {
    return byHabit(this.#shipping.of(seat))
  }

  crossroads(seat: Seat): Crossroads {
    const { ledger } = this
    const passing = mayPass(ledger.deck, ledger.seats)
    return new Crossroads(roadAhead(ledger, seat), ledger.outlook(seat, 2), passing)
  }

  /** By rank: the chance that a seat answers such a convoy so. */
  throws(seat: Seat, shipper: Seat, size: number): number[] {
    const byKind = this.#predictThrows(seat, shipper, size)
    const kinds = this.#throwing.of(seat)
    return [0, 1, 2, 3].map((rank) =>
      total(byKind.map((chances, kind) => (kinds[kind] ?? 0) * (chances[rank] ?? 0))),
    )
  }

  /** The chance that the officer takes each sum. */
  takes(officer: Seat): (sum: number) => number {
    const kinds = this.#taking.of(officer)
    const { fair } = this.#parley
    return (sum) => total(predictTaking(sum, fair).map((chance, kind) => chance * at(kinds, kind)))
  }

  /** The chance that an officer who refuses an offer names a price, and does not inspect. */
  patience(officer: Seat): number {
    const { refused, haggled } = at(this.#refusals, officer)
    return (0.6 + haggled) / (1 + refused)
  }

  /** How well each convoy fits a shipper who would pay `cost`, or has offered to pay more. */
  wouldPay(shipper: Seat, cost: number): (cargo: Cargo) => number {
    const { rank, dearest } = this.#parley
    const { seen, bluffs } = at(this.#offers, shipper)
    const whim = (0.15 + bluffs) / (2 + seen)
    const envy = 1 / (this.ledger.seats - 1)
    const stakes = stakesOf(badge(rank), rank, this.ledger.outlook(shipper), envy)
    const paid = Math.max(cost, dearest ?? cost)
    return ({ seized, value }) => {
      const limit = -shipperGain(seized[rank] ?? 0, value, stakes) / (1 + envy)
      return whim * 0.8 ** Math.max(0, paid) + logistic((limit + 1 - paid) / 1.2)
    }
  }

  /** Called before the ledger counts the event. */
  observe(event: Event): void {
    switch (event.type) {
      case 'drewBlind':
        this.#waited(event.seat)
        return this.belief(event.seat).drawBlind(this.odds())
      case 'took':
        this.#waited(event.seat)
        return this.belief(event.seat).add(one(kindOf(event.card)))
      case 'passed':
        return this.#waited(event.seat)
      case 'shipped': {
        const { shipper, size } = event
        this.#lastToAct = shipper
        this.#size = size
        this.#parley.dearest = null
        return this.belief(shipper).ship(size, this.crossroads(shipper), this.#shipping.of(shipper))
      }
      case 'stopped':
        return this.#stopped(event)
      case 'offered':
        return this.#offered(event)
      case 'namedPrice':
      case 'inspecting':
        if (this.#parley.standing !== null && this.#parley.answers < MOST_ANSWERS) {
          const refusals = at(this.#refusals, event.officer)
          refusals.refused++
          if (event.type === 'namedPrice') refusals.haggled++
        }
        return this.#answered(event.officer, false)
      case 'wavedThrough':
      case 'bribed':
      case 'seized':
      case 'cleared':
        return this.#delivered(event)
    }
  }

  #predictThrows(seat: Seat, shipper: Seat, size: number): number[][] {
    const suspicion = this.ledger.suspicion(shipper, size)
    return predictThrows(this.ledger, seat, this.belief(seat), shipper, suspicion)
  }

  /** Not to ship tells something too, but only once a turn. */
  #waited(seat: Seat): void {
    if (seat === this.#lastToAct) return
    this.#lastToAct = seat
    const likelihoods = this.belief(seat).wait(this.crossroads(seat), this.#shipping.of(seat))
    if (seat !== this.ledger.seat) this.#shipping.learn(seat, likelihoods)
  }

  #answeredConvoy(shipper: Seat, ranks: readonly Rank[]): void {
    for (const seat of everySeat(this.ledger.seats)) {
      if (seat === shipper) continue
      const rank = ranks[seat] ?? 0
      if (rank > 0) this.belief(seat).holds(badge(rank))
      if (seat === this.ledger.seat) continue
      const byKind = this.#predictThrows(seat, shipper, this.#size)
      this.#throwing.learn(
        seat,
        byKind.map((chances) => at(chances, rank)),
      )
    }
  }

  #stopped({ shipper, officer, controller, thrown }: Event & { type: 'stopped' }): void {
    this.#answeredConvoy(
      shipper,
      thrown.map((card) => (card ? rankOf(card) : 0)),
    )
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
    this.belief(shipper).holds(pack(bribe.hand))
    const cost = costOf(bribe, this.ledger.outlook(shipper))
    parley.dearest = Math.max(cost, parley.dearest ?? cost)
  }

  #answered(officer: Seat, taken: boolean): void {
    const { standing, fair } = this.#parley
    if (standing === null || officer === this.ledger.seat) return
    const chances = predictTaking(standing, fair)
    this.#taking.learn(officer, taken ? chances : chances.map((chance) => 1 - chance))
  }

  #delivered(event: Delivery): void {
    const { shipper } = event
    const belief = this.belief(shipper)
    if (event.type === 'wavedThrough') this.#answeredConvoy(shipper, [])
    else this.#weighCargo(event)

    this.#bank(event, total(belief.cargoes().map(({ cargo, weight }) => weight * cargo.value)))
    const likelihoods = belief.unload()
    if (shipper !== this.ledger.seat) this.#shipping.learn(shipper, likelihoods)

    if (event.type === 'bribed') {
      this.#answered(event.officer, true)
      belief.remove(pack(event.bribe.hand))
    } else if (event.type !== 'wavedThrough') {
      this.belief(event.officer).remove(pack([event.controller]))
      if (event.type === 'cleared') belief.add(pack([event.controller]))
    }
  }

  #bank(event: Delivery, value: number): void {
    const pay = (seat: Seat, sum: number): void =>
      void (this.banked[seat] = at(this.banked, seat) + sum)
    if (event.type === 'seized') return pay(event.officer, value + IN_WAREHOUSE[event.controller])
    pay(event.shipper, value)
    if (event.type !== 'bribed') return
    pay(event.shipper, -bribeValue({ hand: [], warehouse: event.bribe.warehouse }))
    pay(event.officer, bribeValue(event.bribe))
  }

  #weighCargo(event: Exclude<Delivery, { type: 'wavedThrough' }>): void {
    const { shipper } = event
    const { dearest } = this.#parley
    const seen = shipper === this.ledger.seat ? null : event.cards
    const turned = seen ?? (event.type === 'bribed' ? [] : event.turned)
    const pays = this.wouldPay(shipper, dearest ?? this.#parley.fair)
    this.belief(shipper).weigh(({ cargo }) => {
      if (!cargo) return 0
      const conduct = dearest === null ? 1.4 - Math.min(1, pays(cargo)) : pays(cargo)
      return conduct * chanceToTurn(cargo, turned)
    })

    if (dearest === null || event.type === 'bribed') return
    const offers = at(this.#offers, shipper)
    offers.seen++
    if (event.type === 'cleared' && !event.informant) offers.bluffs++
  }
}

function chanceToTurn({ cards }: Cargo, turned: readonly (Card | null)[]): number {
  let chance = 1
  for (const card of turned) {
    if (!card) continue
    chance *= count(cards, kindOf(card)) / sizeOf(cards)
    if (chance === 0) break
    cards -= one(kindOf(card))
  }
  return chance
}
