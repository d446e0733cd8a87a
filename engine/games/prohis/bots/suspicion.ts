import { at } from '#engine/core/at'
import { flag, scores, softmax, type Network, type Question } from '#engine/search/network'
import type { View } from '../schemas'
import { CARGOES, type Cargo } from './cargo'
import type { Ledger } from './ledger'
import { clock, endRisk, excess, habit, image, patrols, tableHabits } from './position'
import type { Position } from './position'

/** What the table can make of the convoy on the road. */
export interface Suspicion {
  /** The chance of each of `guessesAt(size)`. */
  chances: number[]
  dirty: number
  /** By rank: the chance of a seizure, and the $k of cargo that an inspection brings on average. */
  seized: number[]
  haul: number[]
}

/** To an inspection all informants are alike, so Lieutenants stand for them. */
const GUESSES = [0, 1, 2, 3, 4].map((size) =>
  CARGOES.filter(({ pile }) => pile.captain + pile.inspector === 0).filter((c) => c.size === size),
)

export const guessesAt = (size: number): Cargo[] => at(GUESSES, size)

export function guessFor({ size, pile, informants }: Cargo): number {
  return guessesAt(size).findIndex(
    (guess) => guess.pile.illegal === pile.illegal && guess.informants === informants,
  )
}

/** Uses only what is public, so the shipper learns from it how the convoy looks. */
export function cargoQuestion(view: View, ledger: Ledger): Question {
  const shipper = ledger.of(view.turn)
  const { hand, stopped, offered } = shipper
  const { offer, highest, price, priceMet } = ledger.bargaining
  const size = view.convoy?.turned.length ?? 0
  const answers = view.convoy?.stop?.answers ?? 0
  const controllers = hand.lieutenant + hand.captain + hand.inspector
  const silent = flag(answers > 0 && highest === 0)
  const context = clock(view.deck, ledger.seats).concat(
    image(shipper),
    patrols(ledger, view.turn).slice(1),
    tableHabits(ledger, view.turn),
    [
      endRisk(view, view.turn),
      flag(size === 2),
      flag(size === 3),
      (at(view.handSizes, view.turn) + size - 6) / 2,
      flag(shipper.convoys === 0),
      hand.lieutenant,
      habit(shipper.informants, stopped, 0.1),
      habit(offered, stopped, 0.5),
      silent,
      silent * flag(price > 0),
      silent * shipper.falseCalm,
      flag(highest > 0),
      flag(highest > 0) * shipper.falseOffers,
      highest / 6,
      offer / 6,
      flag(priceMet),
    ],
  )
  const options = guessesAt(size).map(({ pile: { legal, illegal }, informants }) => [
    flag(illegal === 0),
    flag(illegal === 1),
    illegal / 2,
    flag(illegal === size),
    flag(informants > 0),
    excess(informants - 1),
    flag(informants > 0 && illegal > 0),
    excess(illegal - hand.illegal),
    excess(shipper.newIllegal - illegal),
    excess(legal - hand.legal),
    excess(informants - controllers),
  ])
  return { context, options }
}

// Every seat of a rollout asks about the same convoy.
let last: { ledger: Ledger; heard: number; network: Network; suspicion: Suspicion } | undefined

export function suspect({ view, ledger, networks: { cargo: network } }: Position): Suspicion {
  if (last?.ledger === ledger && last.heard === ledger.heard && last.network === network) {
    return last.suspicion
  }
  const guesses = guessesAt(view.convoy?.turned.length ?? 0)
  const chances = softmax(scores(network, cargoQuestion(view, ledger)))
  const mean = (figure: (cargo: Cargo) => number): number =>
    guesses.reduce((sum, cargo, index) => sum + at(chances, index) * figure(cargo), 0)
  const suspicion = {
    chances,
    dirty: mean(({ pile }) => flag(pile.illegal > 0)),
    seized: [0, 1, 2, 3].map((rank) => mean(({ seized }) => at(seized, rank))),
    haul: [0, 1, 2, 3].map((rank) => mean(({ seized, value }) => at(seized, rank) * value)),
  }
  last = { ledger, heard: ledger.heard, network, suspicion }
  return suspicion
}
