import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { CARDS, HAND_LIMIT, IN_WAREHOUSE, pileOf, shuffledCards, size } from '../cards'
import type { Card, Pile } from '../cards'
import type { Event } from '../schemas'
import { logistic } from './chance'
import { inWarehouse, pack } from './packed'
import { GUARDING, keenness, KEENNESS, suspect, SUSPICION, type Suspicion } from './suspicion'
import { bribeValue, WordOfOfficers } from './word'
import { outlookOf, PACE, type Outlook, type Pressure } from './worth'

/** What the whole table can count about one player. Hidden cards count as fractions. */
export interface Account {
  /** Includes a convoy on the road and a thrown controller, until the matter is settled. */
  hand: Pile
  /** The value of the warehouse. */
  banked: number
  /** How much more often than expected they smuggle, and throw, as logarithms of odds. */
  repute: number
  zeal: number
  /** How much more often than expected an informant saves them. */
  cunning: number
  /** How much this player has lately cost the ledger's keeper. */
  grudge: number
}

export type Delivery = Extract<Event, { type: 'wavedThrough' | 'bribed' | 'seized' | 'cleared' }>

const DEALT = 4
const FORGIVING = 0.9

/** Card counting, from one seat's events. */
export class Ledger {
  readonly accounts: Account[]
  /** The shuffled cards that this seat has not seen come out of the deck. */
  readonly unseen: Pile
  deck: number
  readonly word = new WordOfOfficers()
  #convoy: Suspicion | undefined
  #pressures: Pressure[] = []

  constructor(
    readonly seat: Seat,
    readonly seats: number,
    lesson: boolean,
  ) {
    this.unseen = shuffledCards(seats, lesson)
    this.deck = size(this.unseen) - DEALT * seats
    this.accounts = everySeat(seats).map(() => {
      const hand = pileOf(['captain', 'inspector'])
      this.#addUnseen(hand, DEALT)
      return { hand, banked: 0, repute: 0, zeal: 0, cunning: 0, grudge: 0 }
    })
  }

  account(seat: Seat): Account {
    return at(this.accounts, seat)
  }

  /** The chance that a hidden card from the deck is of this kind. */
  chanceOf(card: Card): number {
    return this.unseen[card] / size(this.unseen)
  }

  outlook(seat: Seat, drawn = 0): Outlook {
    return outlookOf(this.deck - drawn, (this.#pressures[seat] ??= this.#pressureOn(seat)))
  }

  suspicion(shipper: Seat, size: number): Suspicion {
    return suspect(this.account(shipper), size, this.outlook(shipper))
  }

  observe(event: Event): void {
    this.word.observe(event)
    this.#count(event)
    this.#pressures = []
  }

  #pressureOn(seat: Seat): Pressure {
    let arms = 0
    let draws = 0
    let mostDraws = 0
    for (const [rival, { hand, zeal }] of this.accounts.entries()) {
      if (rival === seat) continue
      arms += logistic(zeal) * (0.6 * hand.lieutenant + hand.captain + hand.inspector)
      const held = Math.round(size(hand))
      const room = Math.min(2, HAND_LIMIT - held)
      draws += room * logistic(PACE.eager - PACE.crowded * (held - 5))
      mostDraws += room
    }
    return { rivals: this.seats - 1, heat: 1 - Math.exp(-arms / 2), draws, mostDraws }
  }

  #count(event: Event): void {
    switch (event.type) {
      case 'dealt':
        for (const card of event.cards) this.unseen[card]--
        break
      case 'began':
        for (const card of event.display) this.unseen[card]--
        this.deck -= event.display.length
        break
      case 'drewBlind':
        this.#addUnseen(this.account(event.seat).hand, 1)
        if (event.card) this.unseen[event.card]--
        this.deck--
        break
      case 'took':
        this.account(event.seat).hand[event.card]++
        if (!event.refill) break
        this.unseen[event.refill]--
        this.deck--
        break
      case 'shipped':
        this.#convoy = this.suspicion(event.shipper, event.size)
        break
      case 'stopped':
        this.#noteThrows(event.shipper, event.thrown)
        event.thrown.forEach((card, seat) => card && reveal(this.account(seat).hand, [card]))
        break
      case 'wavedThrough':
      case 'bribed':
      case 'seized':
      case 'cleared':
        this.#settle(event)
    }
  }

  #addUnseen(hand: Pile, cards: number): void {
    for (const card of CARDS) hand[card] += cards * this.chanceOf(card)
  }

  #noteThrows(shipper: Seat, thrown: readonly (Card | null)[]): void {
    for (const [seat, account] of this.accounts.entries()) {
      if (seat === shipper || !this.#convoy) continue
      const { lieutenant, captain, inspector } = account.hand
      const expected =
        Math.min(1, lieutenant + captain + inspector) * keenness(account, this.#convoy)
      account.zeal += KEENNESS.record * ((thrown[seat] ? 1 : 0) - expected)
    }
  }

  #noteCargo(shipper: Seat, dirty: boolean): void {
    const surprise = (dirty ? 1 : 0) - (this.#convoy?.dirty ?? 0)
    for (const [seat, account] of this.accounts.entries()) {
      account.repute += surprise * (seat === shipper ? SUSPICION.ownRecord : SUSPICION.tableRecord)
    }
  }

  #noteInformant(shipper: Seat, found: boolean): void {
    const surprise = (found ? 1 : 0) - (1 - (this.#convoy?.unguarded ?? 1))
    for (const [seat, account] of this.accounts.entries()) {
      account.cunning += surprise * (seat === shipper ? GUARDING.ownRecord : GUARDING.tableRecord)
    }
  }

  #settle(event: Delivery): void {
    const shipper = this.account(event.shipper)
    const guessed = this.#unload(event)
    const value = event.cards ? inWarehouse(pack(event.cards)) : guessed
    if (event.type !== 'seized') shipper.banked += value
    if (event.shipper === this.seat) for (const rival of this.accounts) rival.grudge *= FORGIVING
    if (event.type === 'wavedThrough') return this.#noteThrows(event.shipper, [])
    const informant = event.type === 'cleared' && event.informant
    if (informant || event.type === 'seized') this.#noteInformant(event.shipper, informant)
    if (!informant) this.#noteCargo(event.shipper, event.type !== 'cleared')

    const officer = this.account(event.officer)
    if (event.type === 'bribed') {
      takeOut(shipper.hand, event.bribe.hand)
      shipper.banked -= bribeValue({ ...event.bribe, hand: [] })
      officer.banked += bribeValue(event.bribe)
      return
    }
    takeOut(officer.hand, [event.controller])
    if (event.type === 'seized') {
      officer.banked += value + IN_WAREHOUSE[event.controller]
      if (event.shipper === this.seat) officer.grudge++
    } else {
      shipper.hand[event.controller]++
      if (event.officer === this.seat && informant) shipper.grudge++
    }
  }

  /** Takes a convoy out of its shipper's count, guessing the unturned cards. Returns its value. */
  #unload(event: Delivery): number {
    const { hand } = this.account(event.shipper)
    const suspicion = this.suspicion(event.shipper, event.size)
    const turned = 'turned' in event ? event.turned.filter((card) => card !== null) : []
    takeOut(hand, turned)

    const hidden = event.size - turned.length
    let guess = suspicion.dirty * suspicion.illegal
    if (event.type === 'seized') guess = suspicion.illegal - 1
    else if (event.type === 'bribed') guess = suspicion.illegal
    else if (event.type === 'cleared' && !event.informant) guess *= hidden / event.size / 2
    const illegal = Math.min(hidden, hand.illegal, guess)
    hand.illegal -= illegal
    return inWarehouse(pack(turned)) + IN_WAREHOUSE.illegal * illegal + shed(hand, hidden - illegal)
  }
}

/** Takes an amount out of a count, lowest kind first. Returns its value in a warehouse. */
function shed(hand: Pile, amount: number): number {
  let value = 0
  for (const card of CARDS) {
    const taken = Math.min(amount, hand[card])
    hand[card] -= taken
    amount -= taken
    value += taken * IN_WAREHOUSE[card]
  }
  return value
}

function takeOut(hand: Pile, cards: readonly Card[]): void {
  for (const card of cards) {
    const counted = Math.min(1, hand[card])
    hand[card] -= counted
    shed(hand, 1 - counted)
  }
}

/** Corrects a count by cards that the hand turns out to hold. */
function reveal(hand: Pile, cards: readonly Card[]): void {
  takeOut(hand, cards)
  for (const card of cards) hand[card]++
}
