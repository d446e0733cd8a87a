import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { IN_WAREHOUSE, type Card, type Controller } from '../../cards'
import type { Event } from '../../schemas'
import { mayPass } from '../../turn'
import { CONVOY_SIZES, type Cargo } from '../cargo'
import { total } from '../chance'
import type { Delivery, Ledger } from '../ledger'
import { badge, count, kindOf, one, pack, rankOf, sizeOf } from '../packed'
import { roadAhead, type Road } from '../shipping'
import { bribeValue } from '../word'
import { Bargaining } from './bargaining'
import { Belief } from './belief'
import { Habit } from './habit'
import { highestThrown, predictThrows, THROWER_PRIORS } from './officers'
import { byHabit, Crossroads, SHIPPER_PRIORS } from './shippers'

const SHUFFLED: readonly Card[] = ['legal', 'illegal', 'lieutenant']

/**
 * Beliefs about every seat's hidden cards and habits. The keeper's own cards are tracked too, from
 * public events alone: that is how it looks to the others.
 */
export class Dossier {
  readonly beliefs: Belief[]
  /** What each warehouse can be expected to hold. */
  readonly banked: number[]
  readonly bargaining: Bargaining
  readonly #shipping: Habit
  readonly #throwing: Habit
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
    this.bargaining = new Bargaining(ledger)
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

  /** Called before the ledger counts the event. */
  observe(event: Event): void {
    this.#weigh(event)
    this.bargaining.observe(event)
  }

  #weigh(event: Event): void {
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
        return this.belief(shipper).ship(size, this.crossroads(shipper), this.#shipping.of(shipper))
      }
      case 'stopped':
        return this.#answeredConvoy(event.shipper, event.thrown)
      case 'offered':
        return this.belief(event.shipper).holds(pack(event.bribe?.hand ?? []))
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

  #answeredConvoy(shipper: Seat, thrown: readonly (Controller | null)[]): void {
    for (const seat of everySeat(this.ledger.seats)) {
      if (seat === shipper) continue
      const controller = thrown[seat]
      const rank = controller ? rankOf(controller) : 0
      if (rank > 0) this.belief(seat).holds(badge(rank))
      if (seat === this.ledger.seat) continue
      const byKind = this.#predictThrows(seat, shipper, this.#size)
      this.#throwing.learn(
        seat,
        byKind.map((chances) => at(chances, rank)),
      )
    }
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
    const seen = shipper === this.ledger.seat ? null : event.cards
    const turned = seen ?? (event.type === 'bribed' ? [] : event.turned)
    const fits = this.bargaining.fits(shipper)
    this.belief(shipper).weigh(({ cargo }) =>
      cargo ? fits(cargo) * chanceToTurn(cargo, turned) : 0,
    )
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
