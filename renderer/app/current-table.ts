import { useEventListener } from '@vueuse/core'
import { watch, watchEffect } from 'vue'
import { useOwnerStore } from '../connection/owner-store'
import { HERE, useTableStore } from '../connection/table-store'
import { tabStorage } from '../connection/storage'

export const BIG_SCREEN = '#watch'
const KEPT = 'backroom.at'

/** Takes the page to its table, also after a reload. Only the owner has a home to be at instead. */
export function useCurrentTable(): void {
  const ownerStore = useOwnerStore()
  const store = useTableStore()

  function follow(address: string | null): void {
    store.bigScreen = location.hash === BIG_SCREEN
    if (!ownerStore.owner) store.join(HERE)
    else if (address ?? store.bigScreen) store.join(address ?? HERE)
  }

  follow(tabStorage.getItem(KEPT))
  useEventListener('hashchange', () => {
    // A new link pasted over this one differs only in its fragment, which loads nothing by itself.
    if (location.hash.startsWith('#key=')) location.reload()
    else follow(store.address)
  })

  watch(
    () => ownerStore.staleKey,
    () => store.address !== HERE && store.join(HERE),
  )

  watchEffect(() => {
    if (store.address) tabStorage.setItem(KEPT, store.address)
    else tabStorage.removeItem(KEPT)
  })

  // The owner does not wait for their own table, unless this page is the television.
  watchEffect(() => {
    const closed = store.address === HERE && store.active?.state.noTable
    if (closed && ownerStore.owner && ownerStore.online && !store.bigScreen) store.leave()
  })
}
