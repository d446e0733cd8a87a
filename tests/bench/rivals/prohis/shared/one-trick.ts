import { Memory } from '#engine/games/prohis/bots/memory'
import { weigh } from '#engine/games/prohis/bots/policy'

/**
 * A player with one fixed idea, and in all else the move that `hard`'s networks like best.
 *
 * - `draws(cards)`: of the cards on offer ('deck' for a blind one), those that it will consider.
 * - `allows(move, view)`: whether a move fits the idea. If none does, it takes the best there is.
 * - `insists(view)`: a move that it makes without a thought.
 */
export function oneTrick({ draws = (cards) => cards, allows = () => true, insists = () => {} }) {
  function fits(move, view) {
    if (move.type !== 'draw') return allows(move, view)
    const cardAt = (from) => view.display[from] ?? from
    return (
      allows(move, view) && draws(view.prompt.draw.map(cardAt), view).includes(cardAt(move.from))
    )
  }

  return () => {
    const memory = new Memory()
    return {
      observe: (event) => memory.events.push(event),
      decide(view) {
        const { moves, scores } = weigh(memory.position(view))
        const ranked = [...moves.keys()].sort((a, b) => scores[b] - scores[a]).map((i) => moves[i])
        return insists(view) ?? ranked.find((move) => fits(move, view)) ?? ranked[0]
      },
    }
  }
}

export const illegalIn = (cards) => cards.filter((card) => card === 'illegal').length

/** There may be no turn left in which to ship another card. */
export const closing = ({ deck, handSizes }) => deck <= 2 * handSizes.length
