// A finger on a phone, with a stopwatch in the page.
import { setTimeout } from 'node:timers/promises'
import type { Page } from '@playwright/test'

const HOLD_MS = 80
/** Any sooner, and the browser counts the next tap as the second half of a double one. */
const REST_MS = 400

export interface Tap {
  name: string
  /** From the touch, or from letting go, to the frame on screen: whichever took longer. */
  shown: number
  /** The part of that which began at the touch. */
  touched?: number
  /** From letting go to the frame after that, which has all that the tap set off in the page. */
  whole: number
  /** For a move: from letting go to the frame with the host's answer. */
  answered?: number
}

/** Runs in the page. */
function installStopwatch() {
  const FRAME_MS = 16
  const taps = (window.taps = [])
  const nextFrame = () => new Promise(requestAnimationFrame)
  const nextTask = () => new Promise((resolve) => window.setTimeout(resolve))
  const painted = () => scheduler.postTask(() => performance.now(), { priority: 'user-blocking' })

  // Event Timing runs from an input to the frame on screen, and reports none quicker than a frame.
  new PerformanceObserver((list) => {
    for (const { name, interactionId, startTime, duration } of list.getEntries()) {
      const tap = interactionId && taps.findLast(({ aimedAt }) => aimedAt <= startTime)
      if (tap) tap.shown = Math.max(tap.shown, duration)
      if (tap && name === 'pointerdown') tap.touched = duration
    }
  }).observe({ type: 'event', durationThreshold: FRAME_MS })

  let changes = 0
  const everything = { childList: true, subtree: true, attributes: true, characterData: true }
  const isEffect = ({ attributeName }) => attributeName !== 'data-pressing'
  new MutationObserver((records) => records.some(isEffect) && changes++).observe(
    document,
    everything,
  )
  for (const type of ['input', 'scroll']) addEventListener(type, () => changes++, true)

  window.aim = (name, effect) => {
    const tap = { name, aimedAt: performance.now(), shown: FRAME_MS }
    taps.push(tap)
    const follow = async ({ timeStamp }) => {
      tap.liftedAt = timeStamp
      const onScreen = async () => (await painted()) + FRAME_MS - timeStamp
      const before = changes
      await nextFrame()
      // A button that only darkens has shown no effect, so the clock runs on until the page changes.
      if (changes === before) {
        while (changes === before) await nextFrame()
        tap.shown = Math.max(tap.shown, await onScreen())
      }
      await nextTask()
      await nextTask()
      do await nextFrame()
      while (effect && !document.querySelector(effect))
      tap.whole = await onScreen()
    }
    addEventListener('click', follow, { capture: true, once: true })
  }

  // Frames are encrypted, so an acknowledgement is first seen where the page parses it.
  const { parse } = JSON
  JSON.parse = (text, reviver) => {
    const value = parse(text, reviver)
    const tap = value?.ack !== undefined && taps.at(-1)
    if (tap) void timeAnswer(tap)
    return value
  }
  async function timeAnswer(tap) {
    await nextFrame()
    tap.answered = (await painted()) + FRAME_MS - tap.liftedAt
  }
}

/**
 * Runs in each of the page's worlds. Playwright listens to every touch, and not passively, so the
 * browser would wait for the page before it made a click of one. No phone's page has that listener.
 */
function muffleDriver() {
  const listen = window.addEventListener
  window.addEventListener = (type, listener, options) =>
    options?.passive === false || listen(type, listener, options)
}

/** Touches through the browser's own input, so that no test script runs in the page meanwhile. */
export async function fingerOn(phone: Page) {
  const session = await phone.context().newCDPSession(phone)
  session.on('Runtime.executionContextCreated', ({ context }) => {
    const script = { expression: `(${muffleDriver})()`, contextId: context.id }
    session.send('Runtime.evaluate', script).catch(() => 'The page has gone')
  })
  await session.send('Runtime.enable')
  await phone.addInitScript(installStopwatch)
  await phone.reload()
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints })

  return {
    slowDown: (rate: number) => session.send('Emulation.setCPUThrottlingRate', { rate }),
    takeTaps: (): Promise<Tap[]> => phone.evaluate(() => window.taps.splice(0)),

    /** `effect` selects what the tap must bring on screen, where that may take more than two frames. */
    async tap(selector: string, effect?: string) {
      const control = phone.locator(selector).first()
      await control.scrollIntoViewIfNeeded()
      const { x, y, width, height } = await control.boundingBox()
      await phone.evaluate((aimed) => window.aim(...aimed), [selector, effect])
      const down = touch('touchStart', { x: x + width / 2, y: y + height / 2 })
      await setTimeout(HOLD_MS)
      await Promise.all([down, touch('touchEnd'), setTimeout(REST_MS)])
      const isOver = () => window.taps.at(-1).whole
      await phone.waitForFunction(isOver, null, { polling: REST_MS })
    },
  }
}
