import { button, hostTable, seats, start } from '../e2e/support/actions'
import { playExtras, seatExtra } from '../e2e/support/extras'
import { expect, test } from '../e2e/support/fixtures'
import { tourHome, tourTable } from '../e2e/support/tour'
import { draw } from './draw'

const LONG_PAGES = ['home-saves', 'lobby-seat']

const visit = (page, screen) => draw(page, screen, { fullPage: LONG_PAGES.includes(screen) })

test('the home screen', ({ room }) => tourHome(room, visit))

test('from the door to the table', ({ room }) =>
  tourTable(room, visit, ['Anna', 'Bruno', 'Carla', 'Dino']))

test('The Family, run from a television', async ({ room, host }) => {
  const owner = await room.owner()
  await hostTable(owner, 'family', 'Anna')
  const extras = [await seatExtra(host, 'Bruno'), await seatExtra(host, 'Carla')]
  await expect(seats(owner)).toHaveCount(3)
  await draw(owner, 'lobby-family')
  const italian = await room.guest(undefined, { locale: 'it' })
  await expect(button(italian, 'Siediti')).toBeVisible()
  await draw(italian, 'door-italian')

  await button(owner, 'On a television').click()
  await button(owner, 'Be the big screen').click()
  await expect(seats(owner)).toHaveCount(2)
  const leaver = await seatExtra(host, 'Dino')
  await expect(seats(owner)).toHaveCount(3)
  await draw(owner, 'lobby-own-big-screen')

  await start(owner)
  await playExtras(extras)
  await leaver.close()
  await expect(button(owner, 'Let a bot play')).toBeVisible()
  await draw(owner, 'seat-away')
})
