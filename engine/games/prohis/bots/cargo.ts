import { CARDS, cardsOf, CONVOY_SIZE, IN_WAREHOUSE, pileOf, size, worth } from '../cards'
import type { Card, Pile } from '../cards'

/** One of the 120 convoys that can be laid. */
export interface Cargo {
  cards: Card[]
  pile: Pile
  size: number
  informants: number
  /** In a warehouse. */
  value: number
  /** The chance that an inspection seizes it, by how many cards the officer may turn over. */
  seized: readonly number[]
}

/** P13, P14: the chance that an illegal good comes up before an informant, and in time. */
function seizeChance(legal: number, illegal: number, cards: number, turns: number): number {
  if (turns === 0 || cards === 0) return 0
  const later = legal > 0 ? legal * seizeChance(legal - 1, illegal, cards - 1, turns - 1) : 0
  return (illegal + later) / cards
}

function describe(pile: Pile): Cargo {
  const { legal, illegal } = pile
  return {
    cards: cardsOf(pile),
    pile,
    size: size(pile),
    informants: size(pile) - legal - illegal,
    value: worth(pile, IN_WAREHOUSE),
    seized: [0, 1, 2, 3].map((turns) => seizeChance(legal, illegal, size(pile), turns)),
  }
}

/** Every way to make up a number of cards from these kinds. */
function selections(count: number, kinds: readonly Card[]): Card[][] {
  if (count === 0) return [[]]
  return kinds.flatMap((card, index) =>
    selections(count - 1, kinds.slice(index)).map((rest) => [card, ...rest]),
  )
}

export const CARGOES = [CONVOY_SIZE.min, 3, CONVOY_SIZE.max]
  .flatMap((count) => selections(count, CARDS))
  .map((cards) => describe(pileOf(cards)))

const byHand = new Map<number, Cargo[]>()

/** The convoys that a hand can lay, the largest last. */
export function cargoesIn(hand: Pile): readonly Cargo[] {
  const { legal, illegal, lieutenant, captain, inspector } = hand
  const key = legal | (illegal << 4) | (lieutenant << 8) | (captain << 12) | (inspector << 16)
  let cargoes = byHand.get(key)
  if (!cargoes) {
    cargoes = CARGOES.filter(({ pile }) => CARDS.every((card) => pile[card] <= hand[card]))
    byHand.set(key, cargoes)
  }
  return cargoes
}

export function cargoOf(cards: readonly Card[]): Cargo {
  return cargoesIn(pileOf(cards)).at(-1) as Cargo
}
