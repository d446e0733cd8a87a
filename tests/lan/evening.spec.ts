import { expect } from '@playwright/test'
import { encode } from 'uqr'
import { playProhis } from '../e2e/prohis/flow'
import { button, hostTable, inviteOf, joinNearby } from '../e2e/support/actions'
import { radio, seats, setPace, sit, start } from '../e2e/support/actions'
import { expectScoresAsSaved, latestSave, replayOf } from '../e2e/support/checks'
import { requireLinuxTool, whyNotInstalled } from '../required-tools'
import { test } from './browsers'
import { startCapture } from './capture'

/** Each square of the QR code on the page, as dark or not. */
function drawnSquares(svg) {
  const [path, { width }] = [svg.querySelector('path'), svg.viewBox.baseVal]
  const middles = Array.from({ length: width }, (_, index) => index + 0.5)
  return middles.map((y) => middles.map((x) => path.isPointInFill(new DOMPoint(x, y))))
}

test('two apps find a table by mDNS and a phone scans it; they play Prohis, then The Family', async ({
  wifi,
}) => {
  test.slow()
  requireLinuxTool(test.skip, whyNotInstalled('dumpcap'))
  const [anna, bruno, carla, phone] = await Promise.all([
    wifi.laptop(),
    wifi.laptop(),
    wifi.laptop(),
    wifi.phone(),
  ])
  const stopCapture = await startCapture(anna.device)
  await carla.device.drop({ output: 'tcp dport 4747' })
  await hostTable(anna.page, 'prohis', 'Anna')
  await expect(carla.page.getByTestId('nearby')).toContainText('Found but cannot be reached')
  await carla.device.heal()
  for (const [name, { page, host }] of Object.entries({ Bruno: bruno, Carla: carla })) {
    await joinNearby(page, 'Anna')
    await sit(page, name)
    expect(new URL(page.url()).host).toBe(new URL(host.link).host)
  }

  const invite = await inviteOf(anna.page)
  expect(invite).toBe('http://192.168.1.10:4747')
  expect(await anna.page.locator('.qr-code').evaluate(drawnSquares)).toEqual(
    encode(invite, { ecc: 'M', border: 4 }).data,
  )
  const dino = await phone.open(invite)
  expect(await dino.evaluate(() => isSecureContext)).toBe(false)
  await sit(dino, 'Dino')
  await expect(seats(anna.page)).toContainText(['Anna', 'Bruno', 'Carla', 'Dino'])

  const pages = [anna.page, bruno.page, carla.page, dino]
  await setPace(anna.page, 'Instant')
  await start(...pages)
  await playProhis(pages, { hands: 'quick' })
  await expectScoresAsSaved(anna.host.data, ...pages)
  for (const story of ['The dearest bribe', 'The biggest seizure', "An informant's sting"]) {
    await expect(dino.getByTestId('result')).toContainText(story)
  }

  await button(anna.page, 'Back to lobby').click()
  await radio(anna.page, 'The Family').click()
  await start(...pages)
  for (const page of pages) await expect(page.getByTestId('family-board')).toBeVisible()
  expect(replayOf(latestSave(anna.host.data))).toMatchObject({ game: 'family', finished: false })

  // The phone's files come over plain HTTP, so it must ask for every card's picture, and only once.
  const capture = await stopCapture()
  const cards = ['captain', 'illegal', 'inspector', 'legal', 'lieutenant']
  const asked = capture.requested.flatMap(
    (path) => /^\/assets\/(\w+)-.*\.svg$/.exec(path)?.[1] ?? [],
  )
  expect(asked.filter((name) => cards.includes(name)).sort()).toEqual(cards)
  const profile = await dino.evaluate(() => JSON.parse(localStorage['backroom.profile']))
  const told = ['"Anna"', '"Bruno"', '"Carla"', '"Dino"', '"illegal"', profile.tickets[0].tokens[0]]
  expect(capture.shows(told)).toEqual([])
})
