import { addBots, button, gameBox, hostTable, inviteOf, openMenu } from './support/actions'
import { radio, seats, sit, start, turnOn, watch } from './support/actions'
import { SIZES } from './support/browser'
import { fillDesk } from './support/cable'
import { expectFits } from './support/checks'
import { extrasTable, seatExtra } from './support/extras'
import { expect, test } from './support/fixtures'
import { NETWORK_WITH_VPN } from './support/neighbourhood'

const names = (lobby) => seats(lobby).locator('.player-name')
const pick = (lobby, name) => seats(lobby).filter({ hasText: name }).getByRole('button').click()

test('the owner picks the game, arranges the seats, locks the table and deals', async ({
  room,
  host,
}) => {
  const owner = await room.owner()
  await button(gameBox(owner, 'prohis'), 'Host a table').click()
  await sit(owner, 'Anna')
  await expect(owner.getByText('2 more players are needed.').first()).toBeVisible()
  await expect(button(owner, 'Start the game')).toBeDisabled()

  const guest = await room.open(await inviteOf(owner), SIZES.phone)
  await expect(guest.getByText('with Anna')).toBeVisible()
  await button(guest, 'Sit down').click()
  await expect(guest.getByRole('alert')).toHaveText('Give a name first.')
  await watch(guest, 'Bruno')
  await button(guest, 'Take a seat').click()
  await guest.getByLabel('Name', { exact: true }).fill('Bruno')
  await guest.keyboard.press('Enter')
  await expect(names(owner)).toHaveText(['Anna', 'Bruno'])
  const carla = await seatExtra(host, 'Carla')

  await pick(owner, 'Bruno')
  await button(owner, 'Move Bruno anticlockwise').click()
  await expect(names(guest)).toHaveText(['Bruno', 'Anna', 'Carla'])
  await addBots(owner, 3, 'Easy')
  await expect(button(owner, 'Add a bot')).toBeDisabled()
  await radio(owner, 'The Family').click()
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText('The Family')
  await expect(guest.getByText('One player too many for this game.')).toBeVisible()
  await pick(owner, 'Carla')
  await button(owner, 'Remove Carla').click()
  expect(await carla.until(({ bye }) => bye)).toBe('removed')

  await button(guest, 'How to play').click()
  await expect(guest.getByRole('dialog', { name: 'The Family' })).toBeVisible()
  await turnOn(owner, 'Lock the table')
  const stranger = await room.guest()
  await expect(stranger.getByRole('heading', { name: 'The table is locked' })).toBeVisible()
  await start(owner, guest)
  await expect(guest.getByTestId('table')).toHaveAttribute('data-seat', '0')
})

test('names that look alike are told apart, and any name stays text', async ({ room, host }) => {
  const odd = ['<img src=x>', '{name} @:a | $t/', 'مرحبا 🎩\u202e\u001b[31m']
  const [anna] = await extrasTable(host, 'prohis', 'Anna', 'AN\u200bNA', ...odd)
  const guest = await room.guest(SIZES.small)
  await expect(guest.getByText('<img src=x>, {name} @:a | $t/')).toBeVisible()
  await guest.getByLabel('Your name').fill('x'.repeat(25))
  await expect(guest.getByRole('alert')).toHaveText('A name can have at most 24 characters.')
  await sit(guest, ' anna ')

  const shown = ['Anna', 'AN\u200bNA 2', odd[0], odd[1], 'مرحبا 🎩[31m', 'anna 3']
  expect(await names(guest).allTextContents()).toEqual(shown)
  await expectFits(guest)
  await anna.ask({ type: 'start' })
  const menu = await openMenu(guest)
  await expect(menu.locator('.player-name')).toHaveCount(6)
  expect(await menu.locator('.player-name').allTextContents()).toEqual(shown)
  await expect(guest.locator('img[src=x]')).toHaveCount(0)
})

test('the owner’s screen becomes the television, with no hand, and still runs the table', async ({
  room,
  host,
}) => {
  const owner = await room.owner(SIZES.television)
  await hostTable(owner, 'prohis', 'Anna')
  await button(owner, 'On a television').click()
  await button(owner, 'Be the big screen').click()
  await expect(button(owner, 'Leave the big screen')).toBeVisible()
  await expect(
    owner.getByRole('img', { name: `QR code for ${room.url.slice(0, -1)}` }),
  ).toBeVisible()

  const bruno = await seatExtra(host, 'Bruno')
  await expect(names(owner)).toHaveText(['Bruno'])
  await bruno.until(({ table }) => table.spectators[0]?.screen)
  await addBots(owner, 2)
  await button(owner, 'Start the game').click()
  await expect(owner.getByTestId('stage')).toBeVisible()
  await expect(owner.getByTestId('table')).toHaveCount(0)
  await expect(owner.getByTestId('join-card')).toBeVisible()

  await owner.reload()
  await button(await openMenu(owner), 'Stop this game').click()
  await button(owner.getByRole('dialog', { name: 'Stop this game?' }), 'Stop this game').click()
  await button(owner, 'Leave the big screen').click()
  await expect(button(owner, 'Take a seat').or(button(owner, 'Sit down'))).toBeVisible()
})

test('“Nobody can join” says what the host can tell, and then goes by symptom', async ({
  room,
}) => {
  const owner = await room.owner()
  await fillDesk(owner, { network: NETWORK_WITH_VPN })
  await hostTable(owner, 'prohis', 'Anna')
  await turnOn(owner, 'Lock the table')
  await button(owner, 'Nobody can join?').click()

  const help = owner.getByRole('dialog')
  await expect(help.getByRole('listitem')).toHaveText([
    /The table is locked/,
    /Its address is 192.168.1.20/,
    /A VPN is on/,
    /listening on port 4747/,
    /being advertised/,
    /No other device has connected yet/,
  ])
  await expect(radio(help, 'Wi-Fi · 192.168.1.20')).toBeChecked()
  await expect(radio(help, 'VPN · tun0 · 10.8.0.2')).not.toBeChecked()
  for (const cause of ['Windows Security', 'Guest Wi-Fi', 'Turn it off', 'macOS']) {
    await expect(help).toContainText(cause)
  }
})
