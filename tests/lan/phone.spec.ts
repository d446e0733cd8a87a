import { expect } from '@playwright/test'
import { look } from '../e2e/prohis/seat'
import { playProhis } from '../e2e/prohis/flow'
import { addBots, hostTable, inviteOf, setPace, sit, start } from '../e2e/support/actions'
import { stopClock, takeClock } from '../e2e/table/clock'
import { test } from './browsers'

const DOWN = 'The link is down'

/** The owner and a phone in a game, with the table waiting for the phone. */
async function awaitingPhone(wifi) {
  const [owner, { device, open }] = await Promise.all([wifi.laptop(), wifi.phone()])
  await hostTable(owner.page, 'prohis', 'Anna')
  const page = await open(await inviteOf(owner.page))
  await takeClock(page)
  await sit(page, 'Dino')
  await addBots(owner.page, 1, 'Easy')
  await setPace(owner.page, 'Instant')
  await start(owner.page, page)
  await playProhis([owner.page, page], {
    until: ({ seat, phase }) => seat === 1 && phase === 'turn',
  })
  return { owner, device, page }
}

const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

test('a phone notices a dead link within 15 s, and wakes to the same hand and prompt', async ({
  wifi,
}) => {
  const { owner, device, page } = await awaitingPhone(wifi)
  const before = await look(page)
  const sockets = []
  page.on('websocket', (socket) => sockets.push(socket))

  await device.drop({ input: '', output: '' })
  await Promise.all([
    expect(page.getByText(DOWN)).toBeVisible({ timeout: 15_000 }),
    expect(owner.page.getByRole('img', { name: 'Away' }).first()).toBeVisible({
      timeout: 15_000,
    }),
  ])

  // A browser holds new sockets back once many have failed, so the page must go over to requests.
  await device.heal()
  await device.refuse()
  await wake(page)
  await page.waitForEvent('requestfailed')
  const tried = sockets.length
  await page.waitForEvent('requestfailed')
  expect(sockets).toHaveLength(tried)

  // Two seconds of the page's own clock, so that a busy machine is not held against it.
  await stopClock(page)
  await device.heal()
  await wake(page)
  for (let tenths = 0; tenths < 20; tenths++) {
    await page.clock.runFor(100)
    await page.waitForTimeout(200)
  }
  // Any notice, since its words change when the link has been down for long.
  await expect(page.getByRole('complementary', { name: 'Notices' })).toBeEmpty()
  await page.clock.resume()
  expect(await look(page)).toEqual(before)
  await playProhis([owner.page, page], { until: ({ turn }) => turn !== 1 })
})
