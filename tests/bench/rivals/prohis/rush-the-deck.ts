import { closing, oneTrick } from './shared/one-trick'

/** Draws two cards whenever it can. It ships only to make room, or to be clean at the end. */
export default oneTrick({
  allows(move, view) {
    const crowded = view.handSizes[view.seat] > 6
    if (move.type === 'ship') {
      return (crowded && move.cards.length === 4) || (closing(view) && view.hand.illegal > 0)
    }
    return move.type !== 'pass' && move.type !== 'stopDrawing'
  },
})
