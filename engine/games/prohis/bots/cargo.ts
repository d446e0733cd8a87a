import { at } from '#engine/core/at'
import { CONVOY_SIZE } from '../cards'
import { contains, count, ILLEGAL, INSPECTOR, inWarehouse, LEGAL, one, sizeOf } from './packed'
import type { Packed } from './packed'

/** One of the 120 convoys that can be laid. */
export interface Cargo {
  /** Its place in `CARGOES`. */
  index: number
  cards: Packed
  size: number
  illegal: number
  informants: number
  /** In a warehouse. */
  value: number
  /** The chance that an inspection seizes it, by the officer's rank. */
  seized: readonly number[]
}

/** P13, P14: the chance that an illegal good comes up before an informant, and in time. */
function seizeChance(cards: Packed, turns: number): number {
  const size = sizeOf(cards)
  if (turns === 0 || size === 0) return 0
  const legal = count(cards, LEGAL)
  const later = legal > 0 ? legal * seizeChance(cards - one(LEGAL), turns - 1) : 0
  return (count(cards, ILLEGAL) + later) / size
}

/** Every way to make up a number of cards. */
export function everyHand(size: number, highest = INSPECTOR): Packed[] {
  if (highest === LEGAL) return [size * one(LEGAL)]
  return Array.from({ length: size + 1 }, (_, taken) =>
    everyHand(size - taken, highest - 1).map((rest) => rest + taken * one(highest)),
  ).flat()
}

function describe(cards: Packed, index: number): Cargo {
  const size = sizeOf(cards)
  const illegal = count(cards, ILLEGAL)
  const informants = size - illegal - count(cards, LEGAL)
  const seized = [0, 1, 2, 3].map((rank) => seizeChance(cards, rank))
  return { index, cards, size, illegal, informants, value: inWarehouse(cards), seized }
}

export const CONVOY_SIZES = [CONVOY_SIZE.min, 3, CONVOY_SIZE.max]

export const CARGOES = CONVOY_SIZES.flatMap((size) => everyHand(size)).map(describe)
const cargoesByHand = new Map<Packed, Cargo[]>()

export function cargoOf(cards: Packed): Cargo {
  return at(cargoesIn(cards), cargoesIn(cards).length - 1)
}

/** The convoys that a hand can lay, the largest last. */
export function cargoesIn(hand: Packed): readonly Cargo[] {
  let cargoes = cargoesByHand.get(hand)
  if (!cargoes) {
    cargoes = CARGOES.filter(({ cards }) => contains(hand, cards))
    cargoesByHand.set(hand, cargoes)
  }
  return cargoes
}
