import { useStorage } from '@vueuse/core'
import { computed, watch, type ComputedRef, type Ref } from 'vue'
import { deviceStorage } from '#renderer/connection/storage'
import type { Board } from '../context'
import type { RoundStart } from './pace'

interface Stored {
  match?: string
  starts: RoundStart[]
}

function useStored(): Ref<Stored> {
  return useStorage<Stored>('backroom.family.rounds', { starts: [] }, deviceStorage)
}

/** Notes when each round begins, on the device, so that the pace outlasts a reload. */
export function recordRoundStarts(board: Board): void {
  if (board.replay) return
  const stored = useStored()
  watch(
    () => board.view.round,
    (round) => {
      const starts = stored.value.match === board.matchId ? stored.value.starts : []
      if (round <= (starts.at(-1)?.round ?? 0)) return
      stored.value = { match: board.matchId, starts: [...starts, { round, time: Date.now() }] }
    },
    { immediate: true },
  )
}

export function useRoundStarts(board: Board): ComputedRef<RoundStart[]> {
  const stored = useStored()
  return computed(() => (stored.value.match === board.matchId ? stored.value.starts : []))
}
