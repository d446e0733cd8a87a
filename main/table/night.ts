import { at } from '#engine/core/at'
import type { Holder } from '../saves/format'
import type { History } from '../saves/history'

/** The seats, with this game added to their running score once it is over. */
export function nightSoFar({ holders, match, game }: History): readonly Holder[] {
  const places = match.result?.places
  if (!places) return holders
  return holders.map((holder, seat) => {
    const place = at(places, seat)
    const { games, wins, points } = holder.night
    const night = {
      games: games + 1,
      wins: wins + (place === 1 ? 1 : 0),
      points: points + places.filter((other) => other > place).length,
    }
    return { ...holder, night, lastPlaces: { ...holder.lastPlaces, [game.id]: place } }
  })
}
