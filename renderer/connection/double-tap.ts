function swallow(event: MouseEvent): void {
  if (event.detail < 2) return
  event.preventDefault()
  event.stopImmediatePropagation()
}

/**
 * On a quick network the host answers between the two halves of a double tap, and the second half
 * would land on whatever the next prompt has put under the finger.
 */
export function swallowDoubleTap(): void {
  window.addEventListener('click', swallow, { capture: true, once: true })
}
