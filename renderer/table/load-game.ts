import { shallowReactive } from 'vue'
import { addGameMessages } from '../locales'
import { findGame } from '../games'
import type { GameScreens } from './contract'

export const loadedGames = shallowReactive(new Map<string, GameScreens>())

/** Fetches a game's screens and its words. Undefined for a game that this release does not have. */
export async function loadGame(id: string): Promise<GameScreens | undefined> {
  const entry = findGame(id)
  if (entry && !loadedGames.has(id)) {
    const [{ default: screens }] = await Promise.all([entry.load(), addGameMessages(id)])
    loadedGames.set(id, screens)
  }
  return loadedGames.get(id)
}
