import { heuristicStrategy } from '#engine/games/family/bots/strategy'
import { Memory } from '#engine/games/family/bots/memory'
import { TUNED_STYLE } from '#engine/games/family/bots/model/style'
import { FamilyBot } from '#engine/games/family/bots/family-bot'

/**
 * A player with one fixed idea, and `normal`'s judgement in all else.
 *
 * - `weights`: those of its style that differ from the usual.
 * - `insists(view, move)`: a move that it makes in place of the one that it judged best.
 */
export function oneTrick({ weights = {}, insists = () => {} }) {
  return (setup) => {
    const memory = new Memory(setup, TUNED_STYLE)
    Object.assign(memory.style, weights)
    const player = new FamilyBot(memory, heuristicStrategy(setup.random), setup.random)
    return {
      memory,
      observe: (event) => player.observe(event),
      deal: (view) => player.deal(view),
      decide(view) {
        const move = player.decide(view)
        return insists(view, move) ?? move
      },
    }
  }
}

/** Launders only what it must, until there are just enough turns left to launder the hoard. */
export const HOARDING = { reserve: 1000, cashOut: 2 }
