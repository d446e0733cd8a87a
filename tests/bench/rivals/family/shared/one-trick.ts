import { instinct } from '#engine/games/family/bots/judgement'
import { Mind } from '#engine/games/family/bots/mind'
import { SOUND } from '#engine/games/family/bots/model/style'
import { Player } from '#engine/games/family/bots/player'

/**
 * A player with one fixed idea, and `normal`'s judgement in all else.
 *
 * - `weights`: those of its style that differ from the usual.
 * - `insists(view, move)`: a move that it makes in place of the one that it judged best.
 */
export function oneTrick({ weights = {}, insists = () => {} }) {
  return (setup) => {
    const mind = new Mind(setup, SOUND)
    Object.assign(mind.style, weights)
    const player = new Player(mind, instinct(setup.random), setup.random)
    return {
      mind,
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
