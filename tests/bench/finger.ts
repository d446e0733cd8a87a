// A finger on a phone, with a stopwatch in the page.
import { setTimeout } from 'node:timers/promises'
import type { Page } from '@playwright/test'

const HOLD_MS = 80
/** No finger is quicker than this from one tap to the next. */
const REST_MS = 300

export interface Tap {
  name: string
  /** From the touch, or from letting go, to the frame on screen: whichever took longer. */
  shown: number
  /** For a move: from letting go to the frame with the host's answer. */
  answered?: number
}

/** Runs in the page. */
function installStopwatch() {
  const FRAME_MS = 16
  const taps = (window.taps = [])
  const nextFrame = () => new Promise(requestAnimationFrame)
  const painted = () => scheduler.postTask(() => performance.now(), { priority: 'user-blocking' })

  // Event Timing runs from an input to the frame on screen, and reports none quicker than a frame.
  new PerformanceObserver((list) => {
    for (const { interactionId, startTime, duration } of list.getEntries()) {
      const tap = interactionId && taps.findLast(({ aimedAt }) => aimedAt <= startTime)
      if (tap) tap.shown = Math.max(tap.shown, duration)
    }
  }).observe({ type: 'event', durationThreshold: FRAME_MS })

  // It takes any frame for the effect, so the clock runs on if what was asked for is not in it.
  window.aim = (name, effect) => {
    const tap = { name, aimedAt: performance.now(), shown: FRAME_MS }
    taps.push(tap)
    const follow = async ({ timeStamp }) => {
      tap.liftedAt = timeStamp
      await nextFrame()
      if (!effect || document.querySelector(effect)) return
      while (!document.querySelector(effect)) await nextFrame()
      tap.shown = Math.max(tap.shown, (await painted()) + FRAME_MS - timeStamp)
    }
    addEventListener('click', follow, { capture: true, once: true })
  }

  window.WebSocket = class extends WebSocket {
    constructor(...parameters) {
      super(...parameters)
      this.addEventListener('message', async ({ data }) => {
        const tap = data.includes('"ack":') && taps.at(-1)
        if (!tap) return
        await nextFrame()
        tap.answered = (await painted()) + FRAME_MS - tap.liftedAt
      })
    }
  }
}

/** Touches through the browser's own input, so that no test script runs in the page meanwhile. */
export async function fingerOn(phone: Page) {
  await phone.addInitScript(installStopwatch)
  await phone.reload()
  const session = await phone.context().newCDPSession(phone)
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints })

  return {
    slowDown: (rate: number) => session.send('Emulation.setCPUThrottlingRate', { rate }),
    takeTaps: (): Promise<Tap[]> => phone.evaluate(() => window.taps.splice(0)),

    /** `effect` selects what the tap must bring on screen, where that may take more than a frame. */
    async tap(selector: string, effect?: string) {
      const control = phone.locator(selector).first()
      await control.scrollIntoViewIfNeeded()
      const { x, y, width, height } = await control.boundingBox()
      await phone.evaluate((aimed) => window.aim(...aimed), [selector, effect])
      const down = touch('touchStart', { x: x + width / 2, y: y + height / 2 })
      await setTimeout(HOLD_MS)
      await Promise.all([down, touch('touchEnd'), setTimeout(REST_MS)])
      if (effect) await phone.waitForSelector(effect, { state: 'attached' })
    },
  }
}
