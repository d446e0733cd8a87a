import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { flag, type Network, type Question } from '#engine/search/network'
import { HAND_LIMIT, IN_HAND, IN_WAREHOUSE, type Pile } from '../cards'
import type { Move, View } from '../schemas'
import type { Account, Ledger } from './ledger'

/** A network for each kind of decision, one that reads a convoy, and one that says who will win. */
export type Networks = Record<Decision['network'] | 'cargo' | 'prospects', Network>

/** All that a bot has to go on when it is asked. */
export interface Position {
  view: View
  seat: Seat
  hand: Pile
  warehouse: Pile
  ledger: Ledger
  networks: Networks
}

/** The moves worth a thought, with a row of `options` for each. */
export interface Decision extends Question {
  network: 'turn' | 'checkpoint' | 'offer' | 'answer'
  moves: Move[]
}

export function positionOf(view: View, ledger: Ledger, networks: Networks): Position {
  const { seat, hand, warehouse } = view
  if (seat === null || !hand || !warehouse) throw new Error('This viewer has no seat')
  return { view, seat, hand, warehouse, ledger, networks }
}

export const excess = (amount: number): number => Math.max(0, amount)

/** How far a habit is from the usual rate. It starts at 0, and grows with the evidence. */
export function habit(times: number, chances: number, usual: number): number {
  return (2 * (times - usual * chances)) / (chances + 2)
}

/** Adds what a pile is worth to a sum. Spelt out, as rollouts call it too often for a loop. */
function plus(sum: number, pile: Pile, values: Pile): number {
  return (
    sum +
    values.legal * pile.legal +
    values.illegal * pile.illegal +
    values.lieutenant * pile.lieutenant +
    values.captain * pile.captain +
    values.inspector * pile.inspector
  )
}

export const stored = (pile: Pile): number => plus(0, pile, IN_WAREHOUSE)

/** What a player would score if the game ended now. */
export const scoreNow = (hand: Pile, warehouse: Pile): number =>
  plus(stored(warehouse), hand, IN_HAND)

/** What a player has, if about two thirds of the hand reaches the warehouse. */
export function wealth({ hand, warehouse }: Pick<Account, 'hand' | 'warehouse'>): number {
  return stored(warehouse) + 0.7 * stored(hand)
}

/** How near the end is, on several scales. */
export function clock(deck: number, seats: number): number[] {
  const rounds = deck / seats
  return [
    1,
    deck / 40,
    excess(1 - rounds),
    excess(1 - rounds / 2),
    excess(1 - rounds / 4),
    seats / 2 - 2,
  ]
}

/** From 0 to 1: how easily the others can run the deck out before this seat's next turn. */
export function endRisk({ deck, handSizes }: View, seat: Seat): number {
  let draws = 0
  for (let other = 0; other < handSizes.length; other++) {
    if (other !== seat) draws += Math.min(2, HAND_LIMIT - at(handSizes, other))
  }
  return excess(1 - deck / (draws + 2))
}

/** What the table has seen of a player's hand and convoys. */
export function image(account: Account): number[] {
  const { hand, dirty, exposed, stopped, convoys } = account
  return [
    hand.illegal / 2,
    hand.legal / 3,
    account.newIllegal / 2,
    account.newLegal / 2,
    account.newBlind / 2,
    habit(dirty, exposed, 0.5),
    habit(stopped, convoys, 0.4),
  ]
}

/** By rank: the chance that the best controller held against a seat's convoy is of that rank. */
export function patrols(ledger: Ledger, seat: Seat, shipper = seat): number[] {
  let noInspector = 1
  let noCaptain = 1
  let nobody = 1
  ledger.accounts.forEach(({ hand }, rival) => {
    if (rival === seat || rival === shipper) return
    noInspector *= excess(1 - hand.inspector)
    noCaptain *= excess(1 - hand.inspector - hand.captain)
    nobody *= excess(1 - hand.inspector - hand.captain - hand.lieutenant)
  })
  return [nobody, noCaptain - nobody, noInspector - noCaptain, 1 - noInspector]
}

/** The habits of all but one seat, taken together: one player's record is short. */
export function tableHabits(ledger: Ledger, but: Seat): number[] {
  const all = { throws: 0, armed: 0, dirty: 0, exposed: 0, bought: 0, tempted: 0 }
  let [offered, stopped, informants] = [0, 0, 0]
  ledger.accounts.forEach((account, seat) => {
    if (seat === but) return
    all.throws += account.throws
    all.armed += account.armed
    all.dirty += account.dirty
    all.exposed += account.exposed
    all.bought += account.bought
    all.tempted += account.tempted
    offered += account.offered
    stopped += account.stopped
    informants += account.informants
  })
  return [
    2 * habit(all.throws / 2, all.armed / 2, 0.3),
    habit(all.dirty, all.exposed, 0.5),
    habit(all.bought, all.tempted, 0.5),
    habit(offered, stopped, 0.5),
    habit(informants, stopped, 0.1),
  ]
}

/** How far a seat would be ahead of its best rival if the game ended now, in $k. */
export function finalMargin({ seat, hand, warehouse, ledger }: Position): number {
  const rivals = ledger.accounts.map((account, rival) =>
    rival === seat ? -Infinity : scoreNow(account.hand, account.warehouse),
  )
  return scoreNow(hand, warehouse) - Math.max(...rivals)
}

/**
 * The inputs that every decision shares, each scaled to lie about between −1 and 1. The weights
 * depend on the order and meaning of all inputs, so any change calls for `npm run train`.
 */
export function situation(position: Position): number[] {
  const { view, seat, hand, ledger } = position
  let [richest, keenest, contraband, seniors, lieutenants] = [0, 0, 0, 0, 0]
  ledger.accounts.forEach((account, rival) => {
    if (rival === seat) return
    const armed = account.hand.captain + account.hand.inspector
    richest = Math.max(richest, wealth(account))
    keenest = Math.max(keenest, (Math.min(1, armed) * (account.throws + 0.6)) / (account.armed + 2))
    contraband += account.hand.illegal
    seniors += armed
    lieutenants += account.hand.lieutenant
  })
  const rivals = ledger.seats - 1
  const handSize = at(view.handSizes, seat)
  return clock(view.deck, ledger.seats).concat(
    patrols(ledger, seat, view.turn).slice(1),
    tableHabits(ledger, seat),
    image(ledger.of(seat)),
    [
      endRisk(view, seat),
      hand.legal / 3,
      hand.illegal / 2,
      hand.lieutenant,
      hand.captain,
      hand.inspector,
      flag(handSize === HAND_LIMIT - 1),
      flag(handSize >= HAND_LIMIT),
      Math.tanh((wealth(position) - richest) / 15),
      2 * keenest,
      contraband / rivals - 1,
      seniors / rivals - 1,
      lieutenants / 2,
    ],
  )
}
