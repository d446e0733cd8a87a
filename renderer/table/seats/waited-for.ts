import { computed, type ComputedRef } from 'vue'
import type { Seat } from '#engine/core/game'
import { useTableStore } from '../../connection/table-store'
import { useGameScreens } from '../load-game'

/** The seats of the people who hold up the game: awaited, or not Ready while a bot waits for that. */
export function useWaitedFor(): ComputedRef<Seat[]> {
  const store = useTableStore()
  const screens = useGameScreens()

  return computed(() => {
    const view = store.match?.view
    const players = store.table?.players ?? []
    if (!view) return []
    const botWaitsForTalk =
      view.awaited.some((seat) => players[seat]?.bot) &&
      screens.value?.rules.talk?.(view) !== undefined
    return players.flatMap(({ bot, away, ready }, seat) =>
      !bot && (view.awaited.includes(seat) || (botWaitsForTalk && !ready && !away)) ? seat : [],
    )
  })
}
