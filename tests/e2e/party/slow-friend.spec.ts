import { HostProcess, ROOMY } from '../../main/host-process'
import { board } from '../prohis/seat'
import { atTable, button, openMenu, radio, sit } from '../support/actions'
import { extrasTable, playExtras } from '../support/extras'
import { expect, test as base } from '../support/fixtures'
import { REPEATABLE } from '../support/launch'
import { waitingForPhone } from '../support/waiting-for-phone'

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern
  host: async ({}, use) => {
    const host = await HostProcess.start({ limits: { ...ROOMY, slowMs: 500 }, ...REPEATABLE })
    await use(host)
    await host.dispose()
  },
})

test('a slow player is nudged, a bot takes that one decision, and they keep the seat', async ({
  room,
}) => {
  const { owner, phone, extras } = await waitingForPhone(room)
  const television = await room.bigScreen()
  await expect(television.getByTestId('stage')).toBeVisible()
  const asked = await phone.locator('[data-asked]').getAttribute('data-asked')

  await expect(owner.getByText('Still waiting for Bruno.')).toBeVisible()
  await button(owner, 'Nudge').click()
  await Promise.all([
    expect(phone.getByText('Anna nudges you, Bruno')).toBeVisible(),
    expect(television.getByText('Anna nudges Bruno.')).toBeVisible(),
  ])

  await button(owner, 'Let a bot decide').click()
  await expect(owner.getByTestId('log')).toContainText('A bot took that decision for Bruno.')
  await expect(phone.locator(`[data-asked="${asked}"]`)).toHaveCount(0)
  await playExtras(extras)
  await expect(board(phone)).toHaveAttribute('data-asked')

  const menu = await openMenu(owner)
  await expect(radio(menu, 'No limit')).toBeChecked()
  await radio(menu, '120 s').click()
  await menu.getByRole('switch', { name: 'Pause the clock' }).click()
  await extras[0].until(({ table }) => table.clock === 120 && table.paused)
})

test('the clock counts a player’s last seconds down on their phone', async ({ room, host }) => {
  const extras = await extrasTable(host, 'prohis', 'Anna', 'Carla')
  const phone = await room.guest()
  await sit(phone, 'Bruno')
  await extras[0].ask({ type: 'start' })
  await atTable(phone)
  await playExtras(extras)
  await expect(phone.getByRole('timer')).toBeHidden()
  await extras[0].ask({ type: 'configure', clock: 10 })
  await expect(phone.getByRole('timer')).toHaveText(/A bot decides for Bruno in \d+ s\./)
})
