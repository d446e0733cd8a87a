import type { Page } from '@playwright/test'

/** The page must start under the test's clock, or its old timers could not be cleared. */
export async function takeClock(page: Page) {
  await page.clock.install()
  await page.reload()
}

/** From now on a scene stays on stage until `page.clock.runFor` moves it on. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000))
}
