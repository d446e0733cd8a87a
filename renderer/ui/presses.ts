import { afterPaint, catchUp } from './after-paint'

/** The longest that a touch takes, until its tap has been drawn. */
const TAP_MS = 300

let touchedAt: number | undefined
const paused: Animation[] = []

/** Whether this device is played by finger, and so may well be a slow one. */
export function isTouched(): boolean {
  return touchedAt !== undefined
}

/** How long whatever can wait should wait, so as not to hold up a tap. */
export function tapTimeLeft(): number {
  return touchedAt === undefined ? 0 : Math.max(0, touchedAt + TAP_MS - performance.now())
}

/** A timer that then waits for any tap as well. Returns what cancels it. */
export function tactfulTimer(work: () => void, delay: number): () => void {
  let timer = setTimeout(() => {
    if (tapTimeLeft() > 0) timer = setTimeout(work, tapTimeLeft())
    else work()
  }, delay)
  return () => clearTimeout(timer)
}

/** Each step of a touch, and each frame, restyles all that is in motion. So nothing is. */
function holdStill(): void {
  const running = document.getAnimations().filter(({ playState }) => playState === 'running')
  for (const animation of running) animation.pause()
  paused.push(...running)
}

function moveOn(): void {
  for (const animation of paused.splice(0)) {
    if (animation.playState !== 'paused') continue
    // One that reached its end as it was paused would be played again from the start.
    const isOver =
      Number(animation.currentTime) >= Number(animation.effect?.getComputedTiming().endTime)
    if (isOver) animation.finish()
    else animation.play()
  }
}

/**
 * Call once. Marks a button as `data-pressing` from the moment that it is touched. `:active` comes
 * only as the finger lifts, and is then drawn before the tap is handled, which holds the tap up.
 */
export function listenForPresses(): void {
  let pressing: Element | null = null
  let timer: number | undefined
  function mark(button: Element | null): void {
    pressing?.removeAttribute('data-pressing')
    button?.setAttribute('data-pressing', '')
    pressing = button
  }
  function release(): void {
    mark(null)
    moveOn()
  }

  for (const type of ['pointerdown', 'keydown', 'click']) addEventListener(type, catchUp, true)
  document.addEventListener('pointerdown', (event) => {
    const isTouch = event.pointerType === 'touch'
    clearTimeout(timer)
    if (isTouch) {
      touchedAt = performance.now()
      holdStill()
      setTimeout(moveOn, TAP_MS)
    }
    mark((event.target as Element).closest('button, input[type=radio]'))
    // This spares a tap the mouse events that mimic it. A field still needs them, to lose the focus.
    const isTyping = document.activeElement?.matches('input[type=text]')
    if (pressing && isTouch && !isTyping) event.preventDefault()
  })
  document.addEventListener('click', () => afterPaint(release))
  document.addEventListener('pointercancel', release)
  // A long press ends in no click.
  document.addEventListener('pointerup', () => (timer = window.setTimeout(release, TAP_MS)))
}
