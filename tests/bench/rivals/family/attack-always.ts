import { TUNED_STYLE } from '#engine/games/family/bots/model/style'
import { dealsBrokenBy } from '#engine/games/family/promises'
import { cheapestLosses } from '#engine/games/family/war'
import { oneTrick } from './shared/one-trick'

/** Moves so as to do most harm, and ends no turn with an attack left that it has not sold off. */
export default oneTrick({
  weights: { war: 5 * TUNED_STYLE.war, liquidation: 3 * TUNED_STYLE.liquidation },
  insists(view, move) {
    if (move.type !== 'endTurn') return
    return view.prompt.attacks
      .map((attack) => {
        const { area, rival } = attack
        return { type: 'attack', area, rival, losses: cheapestLosses(view.pieces, attack) }
      })
      .find((attack) => dealsBrokenBy(view, attack).length === 0)
  },
})
