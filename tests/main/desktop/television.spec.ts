import type { ElectronApplication, Page } from '@playwright/test'
import { playFamily } from '../../e2e/family/flow'
import {
  addBots,
  button,
  hostTable,
  radio,
  setPace,
  start,
  turnOn,
} from '../../e2e/support/actions'
import { expectScoresAsSaved } from '../../e2e/support/checks'
import { Guest } from '../client'
import { expect, test } from './fixtures'
import { LAPTOP, TELEVISION } from './x11-desktop'

async function showOnTelevision(
  app: ElectronApplication,
  page: Page,
  label = 'Show on the television',
) {
  const [television] = await Promise.all([app.waitForEvent('window'), button(page, label).click()])
  await expect(television.getByTestId('lobby')).toBeVisible()
  return television
}

/** Runs in a page. Counts the notes that it plays through a sound device that is running. */
function countNotes() {
  const { start } = OscillatorNode.prototype
  window.notes = 0
  OscillatorNode.prototype.start = function (...given) {
    if (this.context.state === 'running') window.notes++
    start.apply(this, given)
  }
}

test('the television window has no key, passes the lock, plays the sounds, and follows The Family to its end', async ({
  backroom,
}) => {
  test.slow()
  const { app, page, window, port } = await backroom.launch()
  await hostTable(page, 'family', 'Anna')
  await addBots(page, 2, 'Easy')
  await setPace(page, 'Brisk')
  await radio(page, 'Short: 6 rounds').click()
  await turnOn(page, 'Lock the table')
  const television = await showOnTelevision(app, page)

  const key = await page.evaluate(() => backroom.ownerKey())
  const known = await television.evaluate(() =>
    JSON.stringify([typeof backroom, location.href, localStorage, sessionStorage]),
  )
  expect(known).toMatch(/^\["undefined"/)
  expect(known).not.toContain(key)
  await expect(button(television, 'Start the game')).toHaveCount(0)

  const stranger = new Guest(port, { hello: false })
  const { table } = await stranger.until(({ frames }) => frames[0])
  stranger.send({ type: 'hello', table, screen: true, screenPass: 'x'.repeat(32) })
  expect(await stranger.until(({ bye }) => bye)).toBe('locked')

  await television.evaluate(countNotes)
  await start(page)
  // The instant pace has no scenes and so no sounds. It takes over once one has been heard.
  let heard = false
  async function observe() {
    if (heard || (await television.evaluate(() => window.notes)) === 0) return
    heard = true
    await setPace(page, 'Instant')
  }
  await playFamily([page], { hands: 'quick', observe })
  expect(heard).toBe(true)
  await expectScoresAsSaved(backroom.data, page, television)

  // With no guest seated, closing asks nothing. The television closes too, or the app would stay.
  await Promise.all([
    app.waitForEvent('close'),
    window.evaluate((it) => void setImmediate(() => it.close())),
  ])
})

test('it goes full screen on a display that is plugged in, and comes back when that goes', async ({
  backroom,
  desktop,
}) => {
  const { app, page } = await backroom.launch()
  await hostTable(page, 'prohis', 'Anna')
  const placeOf = async (television: Page) =>
    (await app.browserWindow(television)).evaluate((it) => ({
      ...it.getBounds(),
      fullScreen: it.isFullScreen(),
    }))
  const isOnLaptop = async (television: Page) => {
    const { x, width, fullScreen } = await placeOf(television)
    return !fullScreen && x + width / 2 < LAPTOP.width && width < LAPTOP.width
  }

  const first = await showOnTelevision(app, page)
  await expect.poll(() => isOnLaptop(first)).toBe(true)
  await desktop.plugInTelevision()
  await expect.poll(() => placeOf(first)).toEqual({ ...TELEVISION, fullScreen: true })
  await Promise.all([
    first.waitForEvent('close'),
    button(page, 'Close the television window').click(),
  ])

  const second = await showOnTelevision(app, page)
  await expect.poll(() => placeOf(second)).toEqual({ ...TELEVISION, fullScreen: true })
  await expect.poll(() => second.evaluate(() => innerWidth)).toBe(TELEVISION.width)
  await expect.poll(() => desktop.focusedTitle()).toBe('Backroom')
  await desktop.unplugTelevision()
  await expect.poll(() => isOnLaptop(second)).toBe(true)

  // Leaving the big screen closes the window, which can therefore never show a hand.
  const closed = second.waitForEvent('close')
  await button(second, 'Leave the big screen').evaluate((it) => void setTimeout(() => it.click()))
  await closed
  await expect(button(page, 'Show on the television')).toBeVisible()
})
