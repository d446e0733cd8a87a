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

/** Runs in the page. Keeps the next file that is saved, where a driver could not fetch it. */
function catchDownload() {
  const { createObjectURL } = URL
  URL.createObjectURL = (file) => ((window.saved = file), createObjectURL(file))
  HTMLAnchorElement.prototype.click = () => {}
}

// WebKit and Firefox change places between the games. Chromium has both parts in `e2e/stage`.
for (const [index, [game, { play }]] of Object.entries(GAMES).entries()) {
  test(`the stage, a hand, a hint and the front page of ${game} work outside Chromium`, async ({
    host,
  }) => {
    const [owner] = await extrasTable(host, game, 'Owner')
    const bot = { type: 'addBot', level: 'easy' }
    await owner.exchange({ type: 'stand' }, { type: 'configure', options: { lesson: true } })
    const url = `http://[::ffff:127.0.0.1]:${host.port}/`
    const [phone, television] = [drivers[index], drivers[1 - index]].map(asPage)
    await phone.goto(url)
    await phone.evaluate(() => localStorage.setItem('backroom.asHand', 'true'))
    await sitDown(phone, 'Anna')
    await television.goto(`${url}#watch`)
    await television.waitForSelector('[data-testid=lobby]')
    await owner.exchange({ type: 'intro', action: 'play' })
    await television.waitForSelector('[data-testid=intro] .drawing svg')

    await owner.exchange(bot, bot, { type: 'start' })
    await television.waitForSelector(`[data-testid=${game}-stage]`)
    await phone.waitForSelector('.hand-bar')
    await play([phone], {
      hands: 'quick',
      until: ({ phase, stage }) => (phase ?? stage) === 'turn',
    })
    await phone.click('[data-coach=hint]')
    await phone.waitForSelector('[data-testid=advice]')
    await phone.click('[data-testid=hint] button')
    await play([phone], { hands: 'quick' })
    for (const page of [television, phone]) await page.waitForSelector('[data-testid=chart]')
    await phone.evaluate(catchDownload)
    await phone.click('[data-testid=save-page]')
    await phone.waitForFunction(() => Boolean(window.saved))
    const [type, size] = await phone.evaluate(() => [window.saved.type, window.saved.size])
    expect(type).toBe('image/png')
    // A blank picture of this size would pack into a tenth of that.
    expect(size).toBeGreaterThan(150_000)
    for (const driver of drivers) {
      expect(await driver.takeErrors()).toEqual([])
      await driver.goto('about:blank')
    }
  })
}
