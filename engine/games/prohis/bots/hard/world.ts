import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { HAND_LIMIT } from '../../cards'
import { mayPass } from '../../turn'
import { cargoesIn, type Cargo } from '../cargo'
import { drawIndex } from '../chance'
import { DRAWING } from '../drawing'
import {
  badge,
  contains,
  ILLEGAL,
  inHand,
  inWarehouse,
  LEGAL,
  LIEUTENANT,
  one,
  sizeOf,
} from '../packed'
import type { Kind, Packed } from '../packed'
import { checkpointGain, deliveredWorth, keptWorth, type Road } from '../shipping'
import { handWorth, type Outlook } from '../worth'

export interface Player {
  hand: Packed
  banked: number
  /** Draws whenever it is clean and has room, with no thought for when the game will end. */
  hasty: boolean
  readonly road: Road
  /** By the number of cards in the deck. */
  readonly outlooks: readonly Outlook[]
  /** For each hand and deck, once worked out: the best convoy, and what each draw would gain. */
  readonly convoys: Map<number, { cargo: Cargo | null; gain: number }>
  readonly draws: Map<number, number[]>
}

/** Stands for the deck among the kinds of card on display. */
export const BLIND = -1
const NOTHING = -2

/**
 * An invented game with every card face up, cut down to what decides the last rounds: checkpoints
 * go by the table's habits, and nobody bribes. It is set up anew for each playout, in place.
 */
export class World {
  turn: Seat = 0
  passes = 0
  display: Packed = 0
  /** How many cards are left. The top one is `cards[deck - 1]`. */
  deck = 0
  readonly cards: Uint8Array
  /** Two numbers from 0 to 1 for each turn, so that the moves compared meet the same luck. */
  readonly luck = new Float64Array(32)
  turns = 0

  constructor(
    readonly players: readonly Player[],
    /** By kind, for a card from the deck. */
    readonly odds: readonly number[],
    deck: number,
  ) {
    this.cards = new Uint8Array(deck)
  }

  begin(turn: Seat, deck: number, display: Packed, passes: number): void {
    this.turn = turn
    this.deck = deck
    this.display = display
    this.passes = passes
    this.turns = 0
  }

  get #player(): Player {
    return this.players[this.turn] as Player
  }

  draw(from: Kind): void {
    const top = this.deck > 0 ? one(this.cards[--this.deck] ?? 0) : 0
    this.#player.hand += from === BLIND ? top : one(from)
    if (from !== BLIND) this.display += top - one(from)
  }

  /** Draws the card that helps the player most, if one helps at all. */
  drawAgain(mayDrawBlind: boolean): void {
    const from = this.#player.hasty ? this.#safeSource() : this.#bestSource(mayDrawBlind, 0)
    if (from !== NOTHING) this.draw(from)
  }

  ship(cargo: Cargo): void {
    const shipper = this.#player
    const seats = this.players.length
    const lot = (2 * this.turns) % this.luck.length
    const rank = drawIndex(this.luck[lot] ?? 0, at(shipper.road.stopped, cargo.size))
    shipper.hand -= cargo.cards
    shipper.banked += cargo.value
    // Who among equals gets the convoy is a lot, so the search starts at a different seat each time.
    const first = Math.floor((this.luck[lot] ?? 0) * 1e6)
    for (let offset = 0; rank > 0 && offset < seats; offset++) {
      const officer = this.players[(first + offset) % seats] as Player
      if (officer === shipper || !contains(officer.hand, badge(rank))) continue
      officer.hand -= badge(rank)
      if ((this.luck[lot + 1] ?? 0) < (cargo.seized[rank] ?? 0)) {
        shipper.banked -= cargo.value
        officer.banked += cargo.value + inWarehouse(badge(rank))
      } else shipper.hand += badge(rank)
      return
    }
  }

  /** Ends the turn in hand, plays the game out, and leaves each final score in `banked`. */
  finish(passed: boolean): void {
    const seats = this.players.length
    for (;;) {
      this.passes = passed ? this.passes + 1 : 0
      if (this.deck === 0 || this.passes === seats) break
      this.turn = (this.turn + 1) % seats
      this.turns++
      passed = this.#playTurn()
    }
    for (const player of this.players) player.banked += inHand(player.hand)
  }

  /** Returns whether the player passed. */
  #playTurn(): boolean {
    const { cargo, gain } = this.#bestConvoy()
    const passing = mayPass(this.deck, this.players.length)
    const { hand, hasty } = this.#player
    let from = hasty && !(passing && contains(hand, one(ILLEGAL))) ? this.#safeSource() : NOTHING
    // A first card is worth about half of a turn's draw.
    if (from === NOTHING) from = this.#bestSource(true, Math.max(gain / 2, passing ? 0 : -Infinity))
    if (from !== NOTHING) {
      this.draw(from)
      this.drawAgain(from !== BLIND)
    } else if (cargo && (gain > 0 || !passing)) this.ship(cargo)
    else return true
    return false
  }

  #safeSource(): Kind {
    if (sizeOf(this.#player.hand) >= HAND_LIMIT) return NOTHING
    if (contains(this.display, one(LIEUTENANT))) return LIEUTENANT
    return contains(this.display, one(LEGAL)) ? LEGAL : NOTHING
  }

  #bestSource(mayDrawBlind: boolean, least: number): Kind {
    if (sizeOf(this.#player.hand) >= HAND_LIMIT) return NOTHING
    const gains = this.#drawGains()
    let source = NOTHING
    let blind = 0
    for (let kind = LEGAL; kind <= LIEUTENANT; kind++) {
      const gain = gains[kind] ?? 0
      blind += (this.odds[kind] ?? 0) * gain
      if (gain > least && contains(this.display, one(kind))) {
        least = gain
        source = kind
      }
    }
    return mayDrawBlind && this.deck > 0 && blind > least ? BLIND : source
  }

  /** By kind. */
  #drawGains(): number[] {
    const { hand, outlooks, draws } = this.#player
    const key = hand * 32 + this.deck
    let gains = draws.get(key)
    if (gains) return gains
    const after = at(outlooks, Math.max(0, this.deck - 1))
    const now = handWorth(hand, at(outlooks, this.deck)) - DRAWING.anyCard * after.next
    gains = [LEGAL, ILLEGAL, LIEUTENANT].map((kind) => handWorth(hand + one(kind), after) - now)
    draws.set(key, gains)
    return gains
  }

  #bestConvoy(): { cargo: Cargo | null; gain: number } {
    const { hand, road, outlooks, convoys } = this.#player
    const key = hand * 32 + this.deck
    let found = convoys.get(key)
    if (found) return found
    found = { cargo: null, gain: -Infinity }
    const outlook = at(outlooks, this.deck)
    const kept = keptWorth(hand, outlook)
    for (const cargo of cargoesIn(hand)) {
      const gain = deliveredWorth(hand, cargo, outlook) - kept + checkpointGain(cargo, road)
      if (gain > found.gain) found = { cargo, gain }
    }
    convoys.set(key, found)
    return found
  }
}
