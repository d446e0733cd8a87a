import { useStorage } from '@vueuse/core'
import { computed, ref, watch, watchEffect, type ComputedRef } from 'vue'
import { tabStorage } from '../connection/storage'
import { useTableStore } from '../connection/table-store'
import { usePartyStore } from '../party/party-store'

const AT_A_TABLE_MS = 30_000
const AT_THE_STANDINGS_MS = 10_000

export interface Tour {
  /** All tables and the standings are on show, and no one table. */
  overview: ComputedRef<boolean>
  follow(table: number): void
  /** Shows the overview, and goes on to cut between the tables. */
  start(): void
}

/** With several tables, the television follows a chosen one, or else cuts between those in play. */
export function useTour(isRevealing: () => boolean): Tour {
  const store = useTableStore()
  const party = usePartyStore()
  const chosen = useStorage('backroom.followedTable', 0, tabStorage)
  const between = ref(true)
  const due = ref(false)

  const touring = computed(
    () => party.hasSeveralTables && !party.tables.some(({ number }) => number === chosen.value),
  )
  const inPlay = computed(() => party.tables.filter(({ stage }) => stage === 'playing'))

  // The phones at a table become hands only for a television that stays.
  watch(
    [touring, chosen, () => store.online],
    () => {
      const followed = party.tables.find(({ number }) => number === chosen.value) ?? store.table
      if (followed) store.send({ type: 'watch', table: followed.number, touring: touring.value })
    },
    { immediate: true },
  )

  watch(
    [touring, between, due],
    (_now, _was, onCleanup) => {
      if (!touring.value || due.value) return
      const wait = between.value ? AT_THE_STANDINGS_MS : AT_A_TABLE_MS
      const timer = setTimeout(() => (due.value = true), wait)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )

  watchEffect(() => {
    if (!due.value || !touring.value) return
    if (between.value) {
      const next = inPlay.value.find(({ number }) => number > (store.table?.number ?? 0))
      const { number } = next ?? inPlay.value[0] ?? {}
      if (number === undefined) return
      store.send({ type: 'watch', table: number, touring: true })
    } else if (isRevealing()) return
    between.value = !between.value
    due.value = false
  })

  return {
    overview: computed(() => touring.value && (between.value || store.table?.stage === 'lobby')),
    follow: (table) => (chosen.value = table),
    start() {
      chosen.value = 0
      between.value = true
      due.value = false
    },
  }
}
