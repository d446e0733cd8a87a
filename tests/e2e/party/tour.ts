import { expect, type Page } from '@playwright/test'
import { Guest } from '../../main/client'
import { button, turnOn } from '../support/actions'
import { extrasTable, playExtras, seatExtra } from '../support/extras'
import type { Room } from '../support/fixtures'
import { closeDialog, joinQueue, openEvening, tableCard } from './actions'

/** Stops at each screen of a party, from a full lobby to the podium. The owner has no seat. */
export async function tourParty(
  room: Room,
  visit: (page: Page, screen: string) => Promise<void>,
  [first, second, third, fourth]: string[],
) {
  const { host } = room
  const extras = await extrasTable(host, 'prohis', first, second, third, 'Dino', 'Elsa', 'Franco')
  const [runner] = extras
  const guest = await room.guest()
  await joinQueue(guest, fourth)
  await visit(guest, 'queue')

  const owner = await room.owner()
  await button(owner, 'Back to the table').click()
  await owner.getByLabel('Your name').fill('Olga')
  await button(owner, 'Just watch').click()
  await button(owner, 'Open another table').click()
  await visit(owner, 'another-table')
  await button(guest, 'Leave the queue').click()
  await button(owner, 'Just open it').click()
  await expect(tableCard(owner, 2)).toBeVisible()
  for (const name of ['Gina', 'Ivo', 'Lia']) extras.push(await seatExtra(host, name))
  for (const table of [1, 2]) {
    await runner.ask({ type: 'configure', table, options: { lesson: true } })
  }
  await visit(owner, 'tables')

  await runner.ask({ type: 'startAll' })
  await playExtras(extras)
  await button(guest, 'All tables').click()
  await expect(tableCard(guest, 2)).toContainText('finished')
  await visit(guest, 'standings')
  await closeDialog(guest)

  await button(await openEvening(owner), 'Reshuffle by the standings').click()
  await closeDialog(owner)
  await turnOn(owner, 'Lock the table')
  await (await Guest.join(host.port, { token: extras[1].token })).close()
  const stranger = await room.guest()
  await expect(button(stranger, second)).toBeVisible()
  await visit(stranger, 'locked-out')

  await button(await openEvening(owner), 'End the evening').click()
  await expect(owner.getByTestId('podium')).toBeVisible()
  await visit(owner, 'podium')
  await button(owner, 'Home').click()
  await expect(owner.getByTestId('evening')).toBeVisible()
  await visit(owner, 'home-evenings')
}
