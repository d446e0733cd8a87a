import { amongTheBest } from '#engine/games/prohis/bots/chance'
import { countingBot } from '#engine/games/prohis/bots/judgement'
import { BLUR, weigh } from '#engine/games/prohis/bots/normal'

/**
 * A player with one fixed idea, and `normal`'s judgement in all else.
 *
 * - `draws(cards)`: of the cards on offer ('deck' for a blind one), those that it will consider.
 * - `allows(move, view)`: whether a move fits the idea. If none does, it takes the best there is.
 * - `insists(view)`: a move that it makes without a thought.
 */
export function oneTrick({ draws = (cards) => cards, allows = () => true, insists = () => {} }) {
  function options(position) {
    const { prompt, view } = position
    if (!prompt.draw) return weigh(position)
    const cardAt = (from) => view.display[from] ?? from
    const liked = draws(prompt.draw.map(cardAt), view)
    const draw = prompt.draw.filter((from) => liked.includes(cardAt(from)))
    return weigh({ ...position, prompt: { ...prompt, draw } })
  }

  return (setup) =>
    countingBot(setup, () => ({
      choose(position) {
        const { view } = position
        const fitting = options(position).filter(({ move }) => allows(move, view))
        const choices = fitting.length > 0 ? fitting : weigh(position)
        return insists(view) ?? amongTheBest(setup.random, choices, BLUR.turn).move
      },
    }))
}

export const illegalIn = (cards) => cards.filter((card) => card === 'illegal').length

/** There may be no turn left in which to ship another card. */
export const closing = ({ deck, handSizes }) => deck <= 2 * handSizes.length
