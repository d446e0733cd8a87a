import { watch } from 'vue'

// While a dialog is open, the history has one extra entry for Back to take. The entry stays when
// the dialog is closed another way: `history.back()` is asynchronous, and would race with whatever
// the player does next. So a Back that finds nothing to close goes on to the page before.

/** How to close each open dialog, the topmost last. */
const closers: (() => void)[] = []

/** The page's address, if the history is at the extra entry. */
const extraEntry = (): string | null => (history.state?.dialog ? location.href : null)
let before = extraEntry()

function addExtraEntry(): void {
  if (!extraEntry()) history.pushState({ ...history.state, dialog: true }, '')
  before = extraEntry()
}

addEventListener('popstate', () => {
  // A change of fragment leaves the extra entry too, but for another address.
  const wentBack = before === location.href && !extraEntry()
  before = extraEntry()
  if (!wentBack) return
  const close = closers.at(-1)
  if (!close) return history.back()
  if (closers.length > 1) addExtraEntry()
  close()
})

/** Has the browser's Back, or a phone's back gesture, call `close` for as long as `isOpen`. */
export function useBackToClose(isOpen: () => boolean, close: () => void): void {
  watch(
    isOpen,
    (open, _was, onCleanup) => {
      if (!open) return
      closers.push(close)
      addExtraEntry()
      onCleanup(() => closers.splice(closers.indexOf(close), 1))
    },
    { immediate: true },
  )
}
