import { untilFirstTurn } from '../prohis/flow'
import { dealAmongRivals, test } from '../prohis/rivals'
import { asked, board, confirm, draft } from '../prohis/seat'
import { button, openMenu, setPace } from '../support/actions'
import { SIZES } from '../support/browser'
import { extrasTable, seatExtra } from '../support/extras'
import { expect } from '../support/fixtures'
import { stopClock, takeClock } from '../table/clock'
import { expectReadable } from './checks'

test('the headline waits for its scene, and no phone tells a result first', async ({ room }) => {
  const phone = await room.owner(SIZES.phone)
  await takeClock(phone)
  const rivals = await dealAmongRivals(room, phone)
  await untilFirstTurn(phone)
  const television = await room.bigScreen()
  await takeClock(television)
  await expect(television.getByTestId('stage')).toBeVisible()
  for (const rival of rivals) rival.pondering = true
  await draft(phone, [{ pick: 'hand-captain' }, { pick: 'hand-inspector' }])
  await confirm(phone, (await asked(phone)).asked)
  await expect(television.getByText('Stop it, or wave it through?')).toBeVisible()
  await expect(television.getByText('Cargo')).toHaveCount(0)
  await setPace(phone, 'Relaxed')

  const pages = [television, phone]
  for (const page of pages) await stopClock(page)
  const wait = (ms: number) => Promise.all(pages.map((page) => page.clock.runFor(ms)))
  for (const rival of rivals) rival.act()
  await expect(television.getByTestId('stage')).toHaveAttribute('data-revealed', 'false')
  await expect(phone.getByTestId('status')).toHaveText('Eyes on the big screen!')
  for (const page of pages) await expect(page.locator('body')).not.toContainText(/stop(s|ped)/)

  await wait(1000)
  await expect(television.getByTestId('headline')).toContainText('Bruno stops the convoy')
  await expect(phone.locator('body')).not.toContainText(/stop(s|ped)/)
  await button(phone, 'Board').click()
  await expect(board(phone)).toHaveAttribute('data-phase', 'checkpoint')

  await wait(2000)
  await expect(phone.getByTestId('status')).toContainText('Bruno has stopped you.')
  await expect(phone.getByTestId('announcements')).toContainText('Bruno stops the convoy')
})

test('cards that lie face down show only while held, or for one decision', async ({ room }) => {
  const phone = await room.owner(SIZES.phone)
  const rivals = await dealAmongRivals(room, phone)
  await untilFirstTurn(phone)
  await (await openMenu(phone)).getByRole('switch', { name: 'Keep my cards face down' }).click()
  await phone.keyboard.press('Escape')
  const hand = phone.getByRole('group', { name: 'Hand' })
  const cover = button(phone, 'Hold to look, or tap to play')
  await expect(hand).toBeHidden()

  await cover.hover()
  await phone.mouse.down()
  await expect(hand).toBeVisible()
  await phone.waitForTimeout(400)
  await phone.mouse.up()
  await expect(hand).toBeHidden()

  await cover.press('Enter')
  for (const rival of rivals) rival.pondering = true
  await draft(phone, [{ pick: 'hand-captain' }, { pick: 'hand-inspector' }])
  await confirm(phone, (await asked(phone)).asked)
  await expect(hand).toBeHidden()
  await expect(phone.getByTestId('caption')).toContainText('Anna ships 2 crates.')
  expect(await board(phone).innerText()).not.toMatch(/\$|Cargo/i)
})

test('with two tables the television cuts between them, or follows one', async ({ room, host }) => {
  const [anna] = await extrasTable(host, 'prohis', 'Anna', 'Bruno', 'Carla')
  await anna.exchange({ type: 'start' }, { type: 'addTable', game: 'family' })
  const others = []
  for (const name of ['Dino', 'Elsa', 'Franco']) others.push(await seatExtra(host, name))
  await anna.exchange({ type: 'startAll' })
  const television = await room.bigScreen()
  await takeClock(television)
  await expect(television.getByTestId('overview')).toContainText('Franco')
  await expectReadable(television)
  const screenAt = ({ table }) => table.spectators.find(({ screen }) => screen)

  await television.clock.fastForward(10_000)
  await expect(television.getByTestId('family-stage')).toBeVisible()
  expect((await others[0].until(screenAt)).touring).toBe(true)
  await television.clock.fastForward(30_000)
  await expect(television.getByTestId('overview')).toBeVisible()

  await button(television.getByRole('region', { name: 'Table 1' }), 'Follow').click()
  await anna.until((guest) => screenAt(guest) && !screenAt(guest).touring)
  await television.clock.fastForward(120_000)
  await expect(television.getByTestId('prohis-stage')).toBeVisible()
})
