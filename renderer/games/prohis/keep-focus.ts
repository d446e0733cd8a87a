import { useEventListener, useMutationObserver } from '@vueuse/core'
import type { Ref } from 'vue'

/** When the focused control leaves the board, the `fallback` selector takes the focus. */
export function useKeptFocus(board: Readonly<Ref<HTMLElement | null>>, fallback: string): void {
  let focused: HTMLElement | undefined
  useEventListener(board, 'focusin', ({ target }) => (focused = target as HTMLElement))
  useMutationObserver(
    board,
    () => {
      const elsewhere = ![document.body, focused].includes(document.activeElement as HTMLElement)
      if (!focused || elsewhere || focused.checkVisibility({ visibilityProperty: true })) return
      const next = board.value?.querySelector<HTMLElement>(fallback) ?? board.value
      next?.focus({ preventScroll: true })
    },
    { childList: true, subtree: true },
  )
}
