import { useEventListener, useMutationObserver } from '@vueuse/core'

function isShown(element: Element): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible'
}

/**
 * When the control that has the keyboard's focus goes or is hidden, `refuge` takes the focus over.
 * A finger has no place to keep, and so is spared the layout that each check forces.
 */
export function useKeptFocus(refuge: () => HTMLElement | null | undefined): void {
  let focused: Element | undefined
  useEventListener(document, 'focusin', ({ target }) => {
    const control = target as Element
    // A dialog hands the focus back to the control that opened it.
    if (control.closest('[role=dialog]')) return
    focused = control.matches(':focus-visible') ? control : undefined
  })
  useMutationObserver(
    document.body,
    () => {
      if (!focused || ![document.body, focused].includes(document.activeElement as Element)) return
      if (isShown(focused)) return
      if (!document.querySelector('[role=dialog]')) refuge()?.focus({ preventScroll: true })
    },
    { childList: true, subtree: true },
  )
}
