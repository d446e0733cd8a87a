import { pick } from '#engine/core/random'
import { USUAL_PLAYER, varied } from '#engine/games/family/bots/policy/style'

const shaken = ({ styles, networks }, spread, random) => ({
  ...USUAL_PLAYER,
  networks,
  styles: styles.map((style) => varied(style, spread, random)),
})

/** Far from any tuned player: it may ignore the leader, hoard, never spend, or vote for its share. */
function oddity(pupil, random) {
  const player = shaken({ styles: pick(random, [pupil, USUAL_PLAYER]).styles }, 1.2, random)
  if (random() < 0.3) for (const style of player.styles) style.envy *= 0.1
  return {
    ...player,
    simple: random() < 0.6,
    spendingRate: pick(random, [0, 0.3, 1, 2]),
    hoarding: random() < 0.3 ? 4 * random() : 0,
  }
}

/** The pupil, in seat 0, and its rivals: all of one kind, or a mixed table. */
export function leagueTable(pupil, earlier, seats, random) {
  const stranger = oddity(pupil, random)
  const kinds = {
    usual: () => shaken(USUAL_PLAYER, 0.3, random),
    itself: () => shaken(pupil, 0.4, random),
    earlier: () => shaken(pick(random, earlier), 0.4, random),
    oddity: () => stranger,
  }
  const name = pick(random, ['usual', 'itself', 'itself', 'earlier', 'oddity', 'mixed', 'mixed'])
  const rival = kinds[name] ?? (() => pick(random, Object.values(kinds))())
  const rivals = Array.from({ length: seats - 1 }, rival)
  return { name, players: [shaken(pupil, 0.3, random), ...rivals] }
}

export function victimsTable(pupil, victim, seats, random) {
  const players = [pupil, ...Array(seats - 1).fill(victim)]
  return { name: 'victims', players: players.map((player) => shaken(player, 0.3, random)) }
}
