import { defineStore } from 'pinia'
import { computed } from 'vue'
import { standings } from '#engine/protocol/standings'
import { useTableStore } from '../connection/table-store'

/** What the screens ask about the party. All of it is empty until the party has arrived. */
export const usePartyStore = defineStore('party', () => {
  const store = useTableStore()

  const people = computed(() => store.party?.people ?? [])
  const tables = computed(() => store.party?.tables ?? [])

  return {
    people,
    tables,
    hasSeveralTables: computed(() => tables.value.length > 1),
    hasRoomForTable: computed(() => tables.value.length < (store.party?.mostTables ?? 0)),
    hasGameInPlay: computed(() => tables.value.some(({ stage }) => stage === 'playing')),
    /** The tables that `startAll` would start. */
    startable: computed(() =>
      tables.value.filter(
        ({ stage, seats, size }) =>
          stage !== 'playing' && seats.length >= size.min && seats.length <= size.max,
      ),
    ),
    /** Those who wait for a seat, the next first. */
    queue: computed(() =>
      (store.party?.queue ?? []).flatMap((id) => people.value.find((one) => one.id === id) ?? []),
    ),
    ranked: computed(() => standings(people.value)),
  }
})
