import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { add, CARDS, pileOf, remove, shuffledCards, size, type Card, type Pile } from '../cards'
import type { Event } from '../schemas'
import { Bargaining } from './bargaining'
import { addShare, takeKnown, takeUnseen } from './estimates'

/** What a player has been seen to do. */
const NO_RECORD = {
  /** Drawn since their last convoy. */
  newLegal: 0,
  newIllegal: 0,
  newBlind: 0,
  convoys: 0,
  stopped: 0,
  caught: 0,
  /** Convoys that an inspection or a bribe gave away, and how many of them were dirty. */
  exposed: 0,
  dirty: 0,
  informants: 0,
  /** Stops at which they offered something, and inspections that belied an offer or its absence. */
  offered: 0,
  falseOffers: 0,
  falseCalm: 0,
  /** Checkpoints at which they held a controller. */
  armed: 0,
  throws: 0,
  /** As the officer: stops with an offer, bribes taken, and the sums taken and turned down. */
  tempted: 0,
  bought: 0,
  taken: 0,
  refused: 0,
}

type Tally = keyof typeof NO_RECORD

export interface Account extends Record<Tally, number> {
  /** Expected counts, so they may be fractions. A convoy counts as in hand until it arrives. */
  hand: Pile
  warehouse: Pile
}

type Arrival = Extract<Event, { type: 'wavedThrough' | 'bribed' | 'seized' | 'cleared' }>

/** How likely each illegal good in a hand is to have been in a convoy, against a legal one. */
const LOADED = { wavedThrough: 1.5, bribed: 5, seized: 3, cleared: 0.7 }
const DEALT = 4

/**
 * Card counting, from what the whole table has seen. It ignores a seat's own secrets, so it also
 * says how that seat looks to the others, and one ledger serves every seat of a rollout.
 */
export class Ledger {
  accounts: Account[]
  /** The shuffled cards that have never been on display. */
  unseen: Pile
  bargaining = new Bargaining()
  /** Goes up with every event, so that what was worked out from the ledger can be kept until then. */
  heard = 0
  #deck: number

  constructor(
    readonly seats: number,
    readonly lesson: boolean,
  ) {
    this.unseen = shuffledCards(seats, lesson)
    this.#deck = size(this.unseen) - DEALT * seats
    this.accounts = everySeat(seats).map(() => {
      const hand = pileOf(['captain', 'inspector'])
      addShare(hand, this.unseen, DEALT)
      return { ...NO_RECORD, hand, warehouse: pileOf() }
    })
  }

  copy(): Ledger {
    const copy = new Ledger(0, this.lesson)
    copy.#deck = this.#deck
    return Object.assign(copy, {
      seats: this.seats,
      unseen: { ...this.unseen },
      bargaining: this.bargaining.copy(),
      accounts: this.accounts.map((account) => ({
        ...account,
        hand: { ...account.hand },
        warehouse: { ...account.warehouse },
      })),
    })
  }

  of(seat: Seat): Account {
    return at(this.accounts, seat)
  }

  observe(event: Event): void {
    this.heard++
    this.bargaining.observe(event)
    switch (event.type) {
      case 'began':
        return this.#turnUp(event.display)
      case 'took':
        this.of(event.seat).hand[event.card]++
        if (event.card === 'legal') this.of(event.seat).newLegal++
        if (event.card === 'illegal') this.of(event.seat).newIllegal++
        return this.#turnUp(event.refill ? [event.refill] : [])
      case 'drewBlind':
        this.#deck--
        this.of(event.seat).newBlind++
        return addShare(this.of(event.seat).hand, this.unseen, 1)
      case 'stopped':
        this.#checkpoint(event.shipper, event.thrown)
        this.of(event.officer).hand[event.controller]--
        return
      case 'wavedThrough':
        this.#checkpoint(event.shipper, [])
        return this.#arrive(event)
      case 'bribed':
      case 'seized':
      case 'cleared':
        this.#judge(event)
        return this.#arrive(event)
    }
  }

  #turnUp(cards: readonly Card[]): void {
    this.#deck -= cards.length
    remove(this.unseen, cards)
  }

  #checkpoint(shipper: Seat, thrown: readonly (Card | null)[]): void {
    this.accounts.forEach((account, seat) => {
      const { hand } = account
      const card = thrown[seat]
      if (card) {
        takeKnown(hand, [card])
        hand[card]++
        account.throws++
      }
      if (seat !== shipper) {
        account.armed += Math.min(1, hand.lieutenant + hand.captain + hand.inspector)
      }
    })
  }

  /** What the end of a stop says of the habits of both sides. */
  #judge(event: Exclude<Arrival, { type: 'wavedThrough' }>): void {
    const shipper = this.of(event.shipper)
    const officer = this.of(event.officer)
    const { highest, offer } = this.bargaining
    const informant = event.type === 'cleared' && event.informant
    shipper.stopped++
    if (event.type === 'seized') shipper.caught++
    shipper.exposed += informant ? 0.5 : 1
    if (informant) shipper.informants++
    if (event.type !== 'cleared' || informant) shipper.dirty += informant ? 0.4 : 1
    if (highest === 0) {
      if (event.type === 'seized') shipper.falseCalm++
      return
    }
    shipper.offered++
    officer.tempted++
    if (event.type === 'cleared' && !informant) shipper.falseOffers++
    if (event.type === 'bribed') {
      officer.bought++
      officer.taken += offer
    } else officer.refused = Math.max(officer.refused, highest)
  }

  #arrive(event: Arrival): void {
    const shipper = this.of(event.shipper)
    const { hand } = shipper
    const seen = 'turned' in event ? event.turned.filter((card) => card !== null) : []
    const owner = event.type === 'seized' ? this.of(event.officer) : shipper
    if (event.type === 'bribed') {
      const officer = this.of(event.officer)
      takeKnown(hand, event.bribe.hand)
      takeKnown(shipper.warehouse, event.bribe.warehouse)
      add(officer.warehouse, [...event.bribe.hand, ...event.bribe.warehouse])
      officer.hand[event.controller]++
    }
    takeKnown(hand, seen)
    add(owner.warehouse, seen)

    // Controllers stay at home until the end is near. Then everything is shipped.
    const late = this.#deck <= 2 * this.seats
    const habit = (0.5 + shipper.dirty) / (0.5 + shipper.exposed - shipper.dirty)
    const illegal = LOADED[event.type] * habit * (late ? 5 : 1)
    const senior = late ? 1 : 0.03
    const odds = { legal: 1, illegal, lieutenant: 0.3 + senior, captain: senior, inspector: senior }
    const unseen = takeUnseen(hand, event.size - seen.length, odds)
    for (const card of CARDS) owner.warehouse[card] += unseen[card]

    if (event.type === 'seized') owner.warehouse[event.controller]++
    if (event.type === 'cleared') hand[event.controller]++
    shipper.convoys++
    shipper.newLegal = shipper.newIllegal = shipper.newBlind = 0
  }
}
