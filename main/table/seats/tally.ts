import { gameScore } from '#engine/protocol/standings'
import type { Tally } from '../state'

/** Adds a finished game to a person's or a bot's evening. */
export function countGame(tally: Tally, game: string, place: number, places: number[]): void {
  tally.night.games++
  tally.night.wins += place === 1 ? 1 : 0
  tally.night.points += places.filter((other) => other > place).length
  tally.score += gameScore(place, places)
  tally.lastPlaces[game] = place
}
