import type { Game } from '../core/game'
import { family } from './family'
import { prohis } from './prohis'

export const GAMES: readonly Game[] = [prohis, family]

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id)
}
