import { useEventListener, useMutationObserver } from '@vueuse/core'
import type { Ref } from 'vue'

/** When the control that has the focus leaves with its prompt, `refuge` takes the focus over. */
export function keepFocus(refuge: Readonly<Ref<HTMLElement | null>>): void {
  let last: Element | null = null
  useEventListener(document, 'focusin', ({ target }) => (last = target as Element))
  useMutationObserver(
    document.body,
    () => {
      const isLost = last?.isConnected === false && document.activeElement === document.body
      if (isLost && !document.querySelector('[role=dialog]'))
        refuge.value?.focus({ preventScroll: true })
    },
    { childList: true, subtree: true },
  )
}
