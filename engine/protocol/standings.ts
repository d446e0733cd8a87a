/** What a win alone is worth. Coming last alone is worth nothing. */
export const TOP_SCORE = 100

/**
 * What a place adds to the evening's score: the percentage of one's rivals beaten, with a tie as
 * half. An average game is worth 50 at a table of any size.
 */
export function gameScore(place: number, places: readonly number[]): number {
  const beaten = places.filter((other) => other > place).length
  const tied = places.filter((other) => other === place).length - 1
  return Math.round((TOP_SCORE * (beaten + tied / 2)) / (places.length - 1))
}

export interface Scored {
  score: number
  night: { games: number; wins: number }
}

/** Negative when `a` is ahead: by score, then by wins, then by having needed fewer games. */
export function byStanding(a: Scored, b: Scored): number {
  return b.score - a.score || b.night.wins - a.night.wins || a.night.games - b.night.games
}

/** Those who have finished a game, the best first. Equals share a place. */
export function standings<One extends Scored>(people: readonly One[]): (One & { place: number })[] {
  const ranked = people.filter(({ night }) => night.games > 0).sort(byStanding)
  return ranked.map((one) => ({
    ...one,
    place: 1 + ranked.findIndex((other) => byStanding(other, one) === 0),
  }))
}
