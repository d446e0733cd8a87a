import {
  addBots,
  addLocalPlayer,
  button,
  gameBox,
  hostTable,
  openMenu,
  seats,
  sit,
  start,
} from '../e2e/support/actions'
import { expect, test } from '../e2e/support/fixtures'
import { draw } from './draw'

test('from the home screen to a dealt hand', async ({ room }) => {
  const guest = await room.guest()
  await expect(guest.getByText('No table yet')).toBeVisible()
  await draw(guest, 'waiting')

  const owner = await room.owner()
  await expect(owner.getByTestId('home')).toBeVisible()
  await draw(owner, 'home')
  await button(gameBox(owner, 'prohis'), 'Play against bots').click()
  await draw(owner, 'home-bots')
  await button(owner, 'Close').click()

  await hostTable(owner, 'prohis', 'Anna')
  await draw(guest, 'arrival')
  await sit(guest, 'Bruno')
  await addBots(owner, 2)
  await draw(owner, 'lobby')
  await draw(guest, 'lobby-guest')
  await seats(owner).last().getByRole('button').click()
  await draw(owner, 'lobby-seat', { fullPage: true })
  await draw(await room.bigScreen(), 'lobby-big-screen')
  await button(owner, 'Nobody can join?').click()
  await expect(owner.getByText('What this computer can tell')).toBeVisible()
  await draw(owner, 'join-help')
  await button(owner, 'Close').click()

  await addLocalPlayer(guest, 'Carla')
  await start(owner, guest)
  await draw(guest, 'cover')
  await expect(await openMenu(owner)).toBeVisible()
  await draw(owner, 'seats')
  await button(owner, 'Home').click()
  await expect(owner.getByTestId('save')).toBeVisible()
  await draw(owner, 'home-saves', { fullPage: true })

  const latecomer = await room.guest()
  await expect(button(latecomer, 'Just watch')).toBeVisible()
  await draw(latecomer, 'arrival-late')
})
