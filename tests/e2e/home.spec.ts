import { once } from 'node:events'
import { createServer } from 'node:http'
import app from '../../package.json' with { type: 'json' }
import { atTable, button, gameBox, giveName, joinByAddress, joinNearby } from './support/actions'
import { openMenu, radio, seats, sit } from './support/actions'
import { fillDesk } from './support/cable'
import { extrasTable } from './support/extras'
import { expect, test } from './support/fixtures'
import { BLOCKED, nearbyTable, NEWER } from './support/neighbourhood'

for (const game of ['prohis', 'family'] as const) {
  test(`two clicks deal a private game of ${game} against bots`, async ({ room }) => {
    const owner = await room.owner()
    await button(gameBox(owner, game), 'Play against bots').click()
    await button(owner, 'Deal').click()

    await atTable(owner)
    await expect(owner.getByTestId('table')).toHaveAttribute('data-seat', '0')
    const menu = await openMenu(owner)
    await expect(menu.getByText('Normal bot')).toHaveCount(3)
    await expect(menu).toContainText('This table is private')
  })
}

test('the app keeps its name and language in the data folder, and a phone has its own', async ({
  room,
  host,
}) => {
  const owner = await room.owner()
  await giveName(owner, '  Anna ')
  await button(owner, 'Language and sound').click()
  await radio(owner, 'Italiano').click()
  await expect(owner.locator('html')).toHaveAttribute('lang', 'it')
  expect(await owner.evaluate(() => localStorage.length)).toBe(0)

  const again = await room.owner()
  await expect(again.getByLabel('Il tuo nome')).toHaveValue('Anna')

  await extrasTable(host, 'prohis', 'Anna')
  const phone = await room.guest(undefined, { locale: 'it-CH' })
  await expect(button(phone, 'Siediti')).toBeVisible()
  await radio(phone, 'English').click()
  await expect(button(phone, 'Sit down')).toBeVisible()
  await phone.reload()
  await expect(button(phone, 'Sit down')).toBeVisible()
})

test('the credits name the designers, and hold the licence texts', async ({ room }) => {
  const owner = await room.owner()
  await button(owner, 'Credits and licences').click()
  await button(owner, 'Show the page’s licence texts').click()
  for (const words of ['Derek R Hohls', 'Marc Brunnenkant', 'Permission is hereby granted']) {
    await expect(owner.getByRole('dialog')).toContainText(words)
  }
})

test('a table is joined from the list or by a sloppily typed address, at the same seat', async ({
  room,
  otherHost,
}) => {
  const [bruno] = await extrasTable(otherHost, 'prohis', 'Bruno', 'Carla')
  const owner = await room.owner()
  const open = nearbyTable(`127.0.0.1:${otherHost.port}`, 'Bruno')
  await fillDesk(owner, { nearby: [open, BLOCKED, NEWER] })
  await expect(owner.getByTestId('nearby')).toHaveText([
    /Bruno’s table.*Prohis · 2 of 6 seats taken/,
    /Found but cannot be reached.*firewall/,
    new RegExp(`9.0.0, and this is ${app.version}.*http://${NEWER.address}`),
  ])
  await expect(owner.getByTestId('nearby').getByRole('button')).toHaveCount(1)

  await joinNearby(owner, 'Bruno')
  await sit(owner, 'Anna')
  await expect(seats(owner)).toHaveText([/Bruno/, /Carla/, /Anna/])
  await expect(button(owner, 'Start the game')).toBeHidden()
  await bruno.ask({ type: 'start' })
  await button(await openMenu(owner), 'Home').click()

  await joinByAddress(owner, `  HTTP://127.0.0.1 : ${otherHost.port}/ `)
  await expect(owner.getByTestId('table')).toHaveAttribute('data-seat', '2')
})

test('an address that will not do is answered with the cause', async ({ room }) => {
  const newer = createServer((_, response) => response.end(JSON.stringify(NEWER.card)))
  await once(newer.listen(0, '127.0.0.1'), 'listening')
  const address = `127.0.0.1:${newer.address().port}`
  const owner = await room.owner()
  const alert = owner.getByRole('alert')

  await joinByAddress(owner, 'the kitchen')
  await expect(alert).toContainText('Type the address that is under the host’s QR code')
  await joinByAddress(owner, address)
  await expect(alert).toHaveText(
    `That table runs Backroom 9.0.0, and this is ${app.version}. To join it, open ${address} in a browser.`,
  )
  await once(newer.close(), 'close')
  await joinByAddress(owner, address)
  await expect(alert).toContainText('Nobody answers there')
})
