import { everySeat } from '#engine/core/game'
import { drawLot, openStream, shuffle, type Seed } from '#engine/core/stream'
import { cardsOf, pileOf, shuffledCards, sorted } from './cards'
import type { Options } from './schemas'
import type { State, Tell } from './state'

const DEALT = 4
const ON_DISPLAY = 4

/** P1, P2 */
export function setup(seats: number, { lesson }: Options, seed: Seed, tell: Tell): State {
  const stream = openStream(seed)
  const deck = shuffle(stream, cardsOf(shuffledCards(seats, lesson)))
  const players = everySeat(seats).map((seat) => {
    const cards = sorted(deck.splice(-DEALT))
    tell({ type: 'dealt', seat, cards }, { only: [seat] })
    return { hand: pileOf([...cards, 'captain', 'inspector']), warehouse: pileOf() }
  })
  const display = deck.splice(-ON_DISPLAY)
  const turn = drawLot(stream, seats)
  tell({ type: 'began', first: turn, display: [...display] })
  const phase = { name: 'turn' } as const
  return { stream, lesson, deck, display, players, turn, passes: 0, promptId: 1, phase }
}
