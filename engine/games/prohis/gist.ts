import { pileOf } from './cards'
import type { Move, View } from './schemas'

/** Neither the order of cards matters, nor which of two like cards is taken from the display. */
export function gist(move: Move, { display }: View): unknown {
  if (move.type === 'draw') return move.from === 'deck' ? 'deck' : display[move.from]
  if (move.type === 'ship') return pileOf(move.cards)
  return move.type === 'offer' ? [pileOf(move.hand), pileOf(move.warehouse)] : move
}
