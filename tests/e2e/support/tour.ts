import { writeFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import { addBots, addLocalPlayer, askForSeat, button, gameBox, hostTable } from './actions'
import { openMenu, seats, sit, start } from './actions'
import { fillDesk } from './cable'
import { saveFinishedGame, seatExtra } from './extras'
import type { Room } from './fixtures'
import { BLOCKED, nearbyTable, NETWORK_WITH_VPN } from './neighbourhood'

type Visit = (page: Page, screen: string) => Promise<void>

async function visitDialog(page: Page, opener: string, screen: string, visit: Visit) {
  await button(page, opener).first().click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await visit(page, screen)
  await button(page, 'Close').click()
}

/** Stops at each screen that the owner has before there is a table. */
export async function tourHome(room: Room, visit: Visit) {
  const owner = await room.owner()
  await expect(gameBox(owner, 'prohis')).toBeVisible()
  await visit(owner, 'home')
  await visitDialog(owner, 'Play against bots', 'home-bots', visit)
  await visitDialog(owner, 'Ladder', 'home-ladder', visit)
  await visitDialog(owner, 'Choose your face', 'home-face', visit)
  await visitDialog(owner, 'Credits and licences', 'credits', visit)

  writeFileSync(room.host.savePath('00000000000000aa'), '')
  await saveFinishedGame(room.host)
  await hostTable(owner, 'prohis', 'Anna')
  await addBots(owner, 3)
  await start(owner)
  await button(await openMenu(owner), 'Home').click()
  await button(owner, 'Close the table').click()
  await fillDesk(owner, { nearby: [nearbyTable('192.168.1.12:4747', 'Bruno'), BLOCKED] })
  await expect(owner.getByTestId('save')).toHaveCount(3)
  await visit(owner, 'home-saves')
}

/** Stops at each screen from the door to the table's menu, with these four people and a bot. */
export async function tourTable(
  room: Room,
  visit: Visit,
  [first, second, third, fourth]: string[],
) {
  const guest = await room.guest()
  await expect(guest.getByText('No table yet')).toBeVisible()
  await visit(guest, 'waiting')

  const owner = await room.owner()
  await hostTable(owner, 'prohis', first)
  const leaver = await seatExtra(room.host, second)
  await expect(guest.getByText(second)).toBeVisible()
  await visit(guest, 'door')
  await sit(guest, third)
  await addBots(owner, 1)
  await visit(owner, 'lobby')
  await visit(guest, 'lobby-guest')
  await visitDialog(owner, 'Choose a character', 'lobby-characters', visit)
  await visitDialog(owner, 'On a television', 'lobby-television', visit)

  const television = await room.bigScreen()
  await expect(seats(television)).toHaveCount(4)
  await visit(television, 'lobby-big-screen')
  await television.close()

  await addLocalPlayer(guest, fourth)
  await fillDesk(owner, { network: NETWORK_WITH_VPN })
  await seats(owner).nth(3).getByRole('button').click()
  await visit(owner, 'lobby-seat')
  await visitDialog(owner, 'Nobody can join?', 'join-help', visit)

  await start(owner, guest)
  await visit(guest, 'cover')
  await leaver.close()
  const latecomer = await room.guest()
  await expect(latecomer.getByText('Away', { exact: true })).toBeVisible()
  await visit(latecomer, 'door-late')
  await askForSeat(latecomer, second, second)
  await expect(button(owner, 'Give the seat')).toBeVisible()
  await visit(owner, 'seat-request')
  await button(owner, 'Decline').click()
  await expect(await openMenu(owner)).toBeVisible()
  await visit(owner, 'seats')

  await (await guest.context().newPage()).goto(room.url)
  await expect(button(guest, 'Play here instead')).toBeVisible()
  await visit(guest, 'other-tab')
}
