import { computed, shallowReactive, type ComputedRef } from 'vue'
import { useTableStore } from '../connection/table-store'
import { addGameMessages } from '../locales'
import { findGame } from '../games'
import type { GameScreens } from './contract'

export const loadedGames = shallowReactive(new Map<string, GameScreens>())

/** The screens of the game at this device's table. Undefined until they have loaded. */
export function useGameScreens(): ComputedRef<GameScreens | undefined> {
  const store = useTableStore()
  return computed(() => loadedGames.get(store.match?.game ?? store.table?.game ?? ''))
}

/** Fetches a game's screens and its words. Undefined for a game that this release does not have. */
export async function loadGame(id: string): Promise<GameScreens | undefined> {
  const entry = findGame(id)
  if (entry && !loadedGames.has(id)) {
    const [{ default: screens }] = await Promise.all([entry.load(), addGameMessages(id)])
    loadedGames.set(id, screens)
  }
  return loadedGames.get(id)
}
