import { family } from './family/entry'
import { prohis } from './prohis/entry'
import type { GameEntry } from '../table/contract'

export const GAMES: readonly GameEntry[] = [prohis, family]

export function findGame(id: string): GameEntry | undefined {
  return GAMES.find((game) => game.id === id)
}
