// A tap must act on what the player saw. A guarded control ignores taps for a moment after it was
// tapped, and after it has appeared, moved or changed its words without the player's doing.
// This goes by time and place, since iOS gives every click a `detail` of 1.
import type { Directive } from 'vue'

/** Longer than a slow double tap, and shorter than it takes to read a new button and aim at it. */
const LOCK_MS = 500
/** A smaller shift leaves a finger on the same control. */
const SLACK_PX = 8

interface Point {
  x: number
  y: number
}

interface Snapshot extends Point {
  meaning: string
}

interface Guarded {
  snapshot?: Snapshot
  lock?: Animation
  /** Keys reach only the focused control, so a lock holds them back only if it began under them. */
  lockedWithFocus?: boolean
}

const controls = new Map<HTMLElement, Guarded>()
/** The finger that is down, and the controls that have been locked at any time since. */
let press: (Point & { locked: Set<HTMLElement> }) | undefined
/** The player's input whose effects are being drawn. */
let input: { target: EventTarget | null; point?: Point } | undefined

const isLocked = ({ lock }: Guarded): boolean => lock?.playState === 'running'

/** An animation ends by itself, and keeps a locked control from looking pressed or taking the focus. */
function lock(control: HTMLElement, state: Guarded): void {
  state.lock?.cancel()
  state.lock = control.animate({ pointerEvents: ['none', 'none'] }, LOCK_MS)
  state.lockedWithFocus = control === document.activeElement
  press?.locked.add(control)
}

/** Its place in the layout, which neither scrolling nor an entrance animation changes. */
function snapshotOf(control: HTMLElement): Snapshot {
  let [x, y] = [control.offsetWidth / 2, control.offsetHeight / 2]
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft
    y += box.offsetTop
  }
  return { x, y, meaning: `${control.textContent} ${control.getAttribute('aria-disabled')}` }
}

function differs(was: Snapshot | undefined, now: Snapshot): boolean {
  return was?.meaning !== now.meaning || Math.hypot(now.x - was.x, now.y - was.y) > SLACK_PX
}

function isUnderInput(control: HTMLElement): boolean {
  if (!input?.point) return input?.target instanceof Node && control.contains(input.target)
  const { x, y } = input.point
  const { left, right, top, bottom } = control.getBoundingClientRect()
  return Math.max(left - x, x - right, top - y, y - bottom) <= SLACK_PX
}

function lockWhatChanged(): void {
  for (const [control, state] of controls) {
    const was = state.snapshot
    state.snapshot = snapshotOf(control)
    if (!differs(was, state.snapshot) || control.hasAttribute('aria-disabled')) continue
    // Whoever picks a card expects Confirm to light up, and may tap it at once.
    if (input && !isUnderInput(control)) state.lock?.cancel()
    else lock(control, state)
  }
}

function noteInput({ target }: Event): void {
  const current = (input = { target, point: press })
  setTimeout(() => input === current && (input = undefined))
}

function guardedAround({ target }: Event): [HTMLElement, Guarded] | undefined {
  return [...controls].find(([control]) => control.contains(target as Node))
}

function onClick(event: MouseEvent): void {
  const [control, state] = guardedAround(event) ?? []
  if (control && state) {
    const ignored = press ? press.locked.has(control) : isLocked(state) && state.lockedWithFocus
    if (ignored) {
      event.preventDefault()
      event.stopImmediatePropagation()
    } else if (!control.hasAttribute('aria-disabled')) lock(control, state)
  }
  noteInput(event)
  press = undefined
}

/** Call once, before anything is mounted. */
export function listenForGuardedTaps(): void {
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => unknown,
  ): void => addEventListener(type, listener, true)

  new MutationObserver(lockWhatChanged).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['class', 'aria-disabled'],
  })
  on('pointerdown', ({ clientX: x, clientY: y }) => {
    const locked = [...controls].flatMap(([control, state]) => (isLocked(state) ? control : []))
    press = { x, y, locked: new Set(locked) }
  })
  on('pointercancel', () => (press = undefined))
  on('pointerup', noteInput)
  on('input', noteInput)
  on('click', onClick)
  on('keydown', (event) => {
    press = undefined
    if (event.repeat && event.key === 'Enter' && guardedAround(event)) event.preventDefault()
    noteInput(event)
  })
  // The player has moved these, by turning the phone or scrolling past a sticky bar.
  for (const type of ['resize', 'scroll'] as const) {
    on(type, () => controls.forEach((state, control) => (state.snapshot = snapshotOf(control))))
  }
}

function register(control: HTMLElement, { value = true }: { value?: boolean }): void {
  if (!value) controls.delete(control)
  else if (!controls.has(control)) controls.set(control, {})
}

/** `v-guard` marks a control whose tap cannot be taken back. `UiButton` has it built in. */
export const vGuard: Directive<HTMLElement, boolean | undefined> = {
  mounted: register,
  updated: register,
  beforeUnmount: (control) => void controls.delete(control),
}
