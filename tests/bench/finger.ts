// A finger on a phone, with a stopwatch in the page. It imports nothing of the project's, since
// `tap-ratio.ts` also puts it into an earlier commit.
import { appendFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { test, type Page } from '@playwright/test'

const HOLD_MS = 80
/** Any sooner, and the browser counts the next tap as the second half of a double one. */
const REST_MS = 400

/**
 * Runs in the page. A tap's whole effect is on screen with the last frame that changed the page,
 * once the host has answered, `effect` has appeared, and the page has stood still for three frames.
 */
function installStopwatch() {
  const FRAME_MS = 16
  const STILL_FRAMES = 3
  const taps = (window.taps = [])
  const nextFrame = () => new Promise(requestAnimationFrame)
  const painted = () => scheduler.postTask(() => performance.now(), { priority: 'user-blocking' })
  let [changed, awaitingHost] = [false, false]

  // Money that counts up is an animation, which nobody waits for.
  const isAnimation = ({ target }) =>
    (target instanceof Element ? target : target.parentElement)?.closest('.money-count')
  new MutationObserver((records) => (changed ||= !records.every(isAnimation))).observe(document, {
    childList: true,
    subtree: true,
    attributes: true,
    characterData: true,
  })

  window.WebSocket = class extends WebSocket {
    send(data) {
      awaitingHost = true
      this.addEventListener('message', () => (awaitingHost = false), { once: true })
      super.send(data)
    }
  }

  window.aim = (name, effect) => {
    const tap = { name }
    taps.push(tap)
    async function follow({ timeStamp }) {
      let shownAt
      changed = true
      for (let still = 0; still < STILL_FRAMES; still++) {
        await nextFrame()
        const drawsChange = changed
        changed = false
        if (drawsChange || awaitingHost || (effect && !document.querySelector(effect))) still = -1
        if (drawsChange) shownAt = (await painted()) + FRAME_MS
      }
      tap.whole = shownAt - timeStamp
    }
    addEventListener('click', follow, { capture: true, once: true })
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

    /** Adds the taps so far to the file that `TAP_SAMPLES` names. */
    async takeTaps() {
      const taps = await phone.evaluate(() => window.taps.splice(0))
      const lines = taps.map((tap) => `${JSON.stringify({ part: test.info().title, ...tap })}\n`)
      appendFileSync(process.env.TAP_SAMPLES, lines.join(''))
      return taps
    },

    /** `effect` selects what the tap must bring on screen, where that has to be loaded first. */
    async tap(selector: string, effect?: string) {
      const control = phone.locator(selector).first()
      await control.scrollIntoViewIfNeeded()
      while (await control.evaluate((it) => getComputedStyle(it).pointerEvents === 'none'))
        await setTimeout(HOLD_MS)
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
