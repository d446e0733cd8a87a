import { afterPaint } from './after-paint'

/** From a touch until its tap has been drawn. */
const TAP_MS = 300

let touchedAt = -Infinity

/** How long whatever can wait should wait, so as not to hold up a tap. */
export function tapTimeLeft(): number {
  return Math.max(0, touchedAt + TAP_MS - performance.now())
}

/**
 * Call once. Marks a button as `data-pressing` from the moment that it is touched. `:active` comes
 * only as the finger lifts, and is then drawn before the tap is handled, which holds the tap up.
 */
export function listenForPresses(): void {
  let pressing: Element | null = null
  function mark(button: Element | null): void {
    pressing?.removeAttribute('data-pressing')
    button?.setAttribute('data-pressing', '')
    pressing = button
  }

  document.addEventListener('pointerdown', (event) => {
    const isTouch = event.pointerType === 'touch'
    if (isTouch) touchedAt = performance.now()
    mark((event.target as Element).closest('button, input[type=radio]'))
    // This spares a tap the mouse events that mimic it. A field still needs them, to lose the focus.
    const isTyping = document.activeElement?.matches('input[type=text]')
    if (pressing && isTouch && !isTyping) event.preventDefault()
  })
  for (const type of ['pointerup', 'pointercancel'])
    document.addEventListener(type, () => afterPaint(() => mark(null)))
}
