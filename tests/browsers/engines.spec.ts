import type { Page } from '@playwright/test'
import { playFamily } from '../e2e/family/flow'
import { playProhis } from '../e2e/prohis/flow'
import { SIZES } from '../e2e/support/browser'
import { latestSave, replayOf } from '../e2e/support/checks'
import { extrasTable } from '../e2e/support/extras'
import { expect, test } from '../e2e/support/fixtures'
import { requireLinuxTool } from '../required-tools'
import { DesktopSession } from './drivers/desktop-session'
import { asPage, type Driver } from './drivers/driver'
import { findFirefox, openFirefox } from './drivers/firefox'
import { builtinsAboveFloor, removeBuiltins } from './drivers/oldest-chromium'
import { openWebKit, whyNoWebKit } from './drivers/webkit'

const GAMES = {
  prohis: { options: {}, play: playProhis },
  family: { options: { rounds: 6 }, play: playFamily },
}

let session: DesktopSession | undefined
let drivers: Driver[] = []

test.beforeAll(async () => {
  requireLinuxTool(test.skip, whyNoWebKit())
  requireLinuxTool(test.skip, findFirefox() ? undefined : 'not installed: firefox-esr')
  session = await DesktopSession.start()
  drivers.push(await openWebKit(session, SIZES.phone))
  drivers.push(await openFirefox(SIZES.desktop))
})

test.afterAll(async () => {
  await Promise.allSettled(drivers.map((driver) => driver.close()))
  await session?.stop()
  drivers = []
})

async function sitDown(page: Page, name: string) {
  await page.click('.appearance-form input:not([type=radio])')
  await page.keyboard.type(name)
  await page.click('.appearance-form [type=submit]')
  await page.waitForSelector('[data-testid=lobby]')
}

function scoresOnScreen() {
  const rows = [...document.querySelectorAll('[data-testid=score]')].map(({ dataset }) => dataset)
  return rows.sort((a, b) => a.seat - b.seat).map(({ score }) => Number(score))
}

for (const [game, { options, play }] of Object.entries(GAMES)) {
  test(`WebKit, Firefox and Chromium play ${game} to its end on plain HTTP`, async ({
    room,
    host,
  }) => {
    test.slow()
    const [owner] = await extrasTable(host, game, 'Owner')
    await owner.exchange({ type: 'stand' }, { type: 'configure', options })
    // No browser counts this form of the loopback address as secure.
    const url = `http://[::ffff:127.0.0.1]:${host.port}/`
    const chromium = await room.open(url, SIZES.sideways)
    await chromium.addInitScript(removeBuiltins, builtinsAboveFloor())
    const pages = [...drivers.map(asPage), chromium]

    for (const [seat, page] of pages.entries()) {
      await page.goto(url)
      expect(await page.evaluate(() => isSecureContext)).toBe(false)
      await sitDown(page, ['webkit', 'firefox', 'chromium'][seat])
    }
    expect(await chromium.evaluate(() => 'toSorted' in [])).toBe(false)
    await owner.exchange({ type: 'start' })
    await play(pages, { hands: 'quick' })

    const { finished, scores } = replayOf(latestSave(host.data))
    expect(finished).toBe(true)
    for (const page of pages) expect(await page.evaluate(scoresOnScreen)).toEqual(scores)
    for (const driver of drivers) {
      expect(await driver.takeErrors()).toEqual([])
      // An error of our own shows that errors are being heard.
      await driver.evaluate(`console.error('Heard')`)
      await expect.poll(driver.takeErrors).toEqual(['Heard'])
      await driver.goto('about:blank')
    }
  })
}
