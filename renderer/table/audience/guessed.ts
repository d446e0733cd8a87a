import { computed, shallowRef, watchEffect, type ComputedRef } from 'vue'
import type { HostSays } from '#engine/protocol/host-messages'
import { useTableStore } from '../../connection/table-store'

const SHOWN_MS = 5000

/** The guesses at the question that was last settled: after its reveal, and for a few seconds. */
export function useGuessed(held: () => boolean): ComputedRef<HostSays<'guessed'> | null> {
  const last = shallowRef<HostSays<'guessed'> | null>(null)
  useTableStore().onGuessed((guessed) => (last.value = guessed))
  watchEffect((onCleanup) => {
    if (!last.value || held()) return
    const timer = setTimeout(() => (last.value = null), SHOWN_MS)
    onCleanup(() => clearTimeout(timer))
  })
  return computed(() => (held() ? null : last.value))
}
