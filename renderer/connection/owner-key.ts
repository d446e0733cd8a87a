import type { Bridge } from '#engine/protocol/bridge'
import { tabStorage } from './storage'

declare global {
  interface Window {
    /** Only in the desktop app. */
    backroom?: Bridge
  }
}

const KEPT = 'backroom.key'

/** The owner's key, from the desktop app or from the link that the host printed. */
export async function findOwnerKey(): Promise<string | null> {
  if (window.backroom) return window.backroom.ownerKey()
  const key = /^#key=([\w-]+)/.exec(location.hash)?.[1]
  if (key) {
    tabStorage.setItem(KEPT, key)
    // Out of the address bar, where it would be read over a shoulder or passed on with the link.
    history.replaceState(history.state, '', location.pathname)
  }
  return tabStorage.getItem(KEPT)
}
