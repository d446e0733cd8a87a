import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'

/** The little that it takes to play in a browser that Playwright cannot drive here. */
export interface Driver {
  /** Console errors and uncaught errors, since the last call. */
  takeErrors(): Promise<string[]>
  goto(url: string): Promise<unknown>
  /** Evaluates an expression in the page. Its value comes back as JSON. */
  evaluate(expression: string): Promise<unknown>
  /** Real input, which the browser hit-tests and the page trusts. */
  clickAt(x: number, y: number): Promise<unknown>
  type(text: string): Promise<unknown>
  close(): Promise<unknown>
}

const PATIENCE_MS = 60_000
const POLL_MS = 20

/** Runs in the page. The middle of a control, once it is enabled, still, and the first thing hit. */
async function pointToClick(selector: string) {
  const control = document.querySelector(selector)
  if (!control || control.matches(':disabled, [aria-disabled=true]')) return null
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  const before = control.getBoundingClientRect()
  await new Promise(requestAnimationFrame)
  const { x, y, width, height } = control.getBoundingClientRect()
  if (x !== before.x || y !== before.y) return null
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)]
  return control.contains(document.elementFromPoint(...point)) ? point : null
}

/** Runs in the page. Whether the last click reached this control, which may have moved meanwhile. */
function watchClick(selector: string) {
  const control = document.querySelector(selector)
  window.clicked = false
  addEventListener('click', ({ target }) => (window.clicked ||= control?.contains(target)), {
    capture: true,
    once: true,
  })
}

/** The part of Playwright's `Page` that the games' flows use. */
export function asPage(driver: Driver): Page {
  const evaluate = (run, argument?) => driver.evaluate(`(${run})(${JSON.stringify(argument)})`)
  const count = (selector: string) =>
    evaluate((wanted) => document.querySelectorAll(wanted).length, selector)

  async function until(what: string, probe: () => Promise<unknown>) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(POLL_MS)) {
      const found = await probe()
      if (found) return found
    }
    throw new Error(`Gave up waiting for ${what}`)
  }

  async function tryClick(selector: string) {
    const point = await evaluate(pointToClick, selector)
    if (!point) return false
    await evaluate(watchClick, selector)
    await driver.clickAt(...point)
    return evaluate(() => window.clicked)
  }

  const click = (selector: string) => until(`a click on ${selector}`, () => tryClick(selector))
  const waitForSelector = (selector: string, { state = 'attached' } = {}) =>
    until(
      `${selector} to be ${state}`,
      async () => (await count(selector)) > 0 !== ['detached', 'hidden'].includes(state),
    )

  return {
    goto: driver.goto,
    keyboard: { type: driver.type },
    evaluate,
    click,
    waitForSelector,
    waitForTimeout: sleep,
    async waitForFunction(run, argument) {
      const value = await until(`${run}`, () => evaluate(run, argument))
      return { jsonValue: async () => value }
    },
    locator: (selector: string) => ({
      count: () => count(selector),
      click: () => click(selector),
      waitFor: (options) => waitForSelector(selector, options),
    }),
  } as unknown as Page
}
