// With cookies blocked, even naming `localStorage` throws, and a full one throws on writing.
// The page then keeps its items in the tab's history entry, which lasts through a reload.

type ItemStore = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>

const PROBE = 'backroom.probe'

const items = new Map<string, string>(history.state?.items)

function saveItems(): void {
  history.replaceState({ ...history.state, items: [...items] }, '')
}

const historyStore: ItemStore = {
  getItem: (key) => items.get(key) ?? null,
  setItem(key, value) {
    items.set(key, value)
    saveItems()
  },
  removeItem(key) {
    if (items.delete(key)) saveItems()
  },
}

function usable(name: 'localStorage' | 'sessionStorage'): ItemStore {
  try {
    window[name].setItem(PROBE, PROBE)
    window[name].removeItem(PROBE)
    return window[name]
  } catch {
    // Each history entry has its own state, and the one arrived at may be out of date.
    addEventListener('popstate', saveItems)
    return historyStore
  }
}

/** `localStorage`, which a browser's tabs share, where the browser allows it. */
export const deviceStorage = usable('localStorage')
/** `sessionStorage`, which is this tab's own, where the browser allows it. */
export const tabStorage = usable('sessionStorage')
