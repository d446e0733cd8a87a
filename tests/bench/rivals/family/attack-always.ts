import { cheapestLosses } from '#engine/games/family/war'
import { player } from './shared/player'

/** Moves so as to do most harm, and ends no turn with an attack left. */
export default player({
  stance: () => ({ spite: 4, liquidator: 12 }),
  insists({ prompt, pieces }, move) {
    const attack = move.type === 'endTurn' && prompt.attacks[0]
    if (!attack) return undefined
    const { area, rival } = attack
    return { type: 'attack', area, rival, losses: cheapestLosses(pieces, attack) }
  },
})
