import type { Game } from '../core/game'
import { prohis } from './prohis'

export const GAMES: readonly Game[] = [prohis]

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id)
}
