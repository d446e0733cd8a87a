/** A press that travels less than this many pixels is a tap. */
const SLACK = 8

interface Drag {
  lift(): void
  /** Gets the `data-drop` of whatever it was let go over. */
  drop(target: string): void
}

function ghostOf(picture: Element): HTMLElement {
  const { width, height } = picture.getBoundingClientRect()
  const ghost = picture.cloneNode(true) as HTMLElement
  Object.assign(ghost.style, {
    position: 'fixed',
    zIndex: 'var(--z-tip)',
    top: `${-height}px`,
    left: `${-0.65 * width}px`,
    width: `${1.3 * width}px`,
    height: `${1.3 * height}px`,
    pointerEvents: 'none',
  })
  return document.body.appendChild(ghost)
}

/** Call on `pointerdown`. The picture in `handle` follows the pointer. */
export function drag(
  press: PointerEvent,
  { lift, drop }: Drag,
  handle = press.currentTarget as Element,
): void {
  const picture = handle.querySelector('svg')
  if (!picture || !press.isPrimary || press.button !== 0) return
  const listeners = new AbortController()
  const { signal } = listeners
  let ghost: HTMLElement | undefined

  function follow({ clientX: x, clientY: y }: PointerEvent): void {
    if (!ghost && Math.hypot(x - press.clientX, y - press.clientY) < SLACK) return
    if (!ghost) lift()
    ghost ??= ghostOf(picture as Element)
    ghost.style.translate = `${x}px ${y}px`
  }

  function end(): void {
    ghost?.remove()
    // The click that follows a drag is no tap, so listening goes on until it has passed.
    setTimeout(() => listeners.abort())
  }

  function release({ clientX: x, clientY: y }: PointerEvent): void {
    end()
    const target = document.elementFromPoint(x, y)?.closest('[data-drop]')
    if (ghost && target) drop(target.getAttribute('data-drop') ?? '')
  }

  addEventListener('pointermove', follow, { signal })
  addEventListener('pointerup', release, { signal })
  addEventListener('pointercancel', end, { signal })
  addEventListener('click', (click) => ghost && click.stopPropagation(), { signal, capture: true })
}
