import type { Page } from '@playwright/test'
import { untilFirstTurn } from '../prohis/flow'
import { dealAmongRivals, test } from '../prohis/rivals'
import { board } from '../prohis/seat'
import { button } from '../support/actions'
import { SIZES } from '../support/browser'
import { expect, type Room } from '../support/fixtures'
import { stopClock, takeClock } from './clock'

const pick = (page: Page, name: string) => page.locator(`[data-pick=${name}]`)

async function phoneOnTurn(room: Room) {
  const page = await room.owner(SIZES.phone, { hasTouch: true, isMobile: true })
  await takeClock(page)
  const [bruno] = await dealAmongRivals(room, page)
  await untilFirstTurn(page)
  return { page, bruno }
}

test('a long press explains a card, and a tap loads it', async ({ room }) => {
  const { page } = await phoneOnTurn(room)
  const captain = pick(page, 'hand-captain')
  const session = await page.context().newCDPSession(page)
  const { x, y } = await captain.boundingBox()
  const touchPoints = [{ x: x + 20, y: y + 20 }]
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })
  await expect(page.getByRole('tooltip')).toContainText('Captain')
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect(captain).toHaveAttribute('aria-pressed', 'false')

  await captain.tap()
  await expect(page.getByRole('tooltip')).toHaveCount(0)
  await expect(captain).toHaveAttribute('aria-pressed', 'true')
  await expect(pick(page, 'unload-0')).toBeVisible()
})

test('on a phone too slow to draw between two taps, the second counts the first', async ({
  room,
}) => {
  const { page, bruno } = await phoneOnTurn(room)
  await pick(page, 'hand-captain').tap()
  await pick(page, 'hand-inspector').tap()
  await page.locator('[data-pick^=hand][aria-pressed=false]').first().tap()
  await expect(pick(page, 'unload-2')).toBeVisible()

  await stopClock(page)
  bruno.pondering = true
  await pick(page, 'unload-2').tap()
  await expect(page.getByTestId('confirm')).toHaveText('Ship 3 cards')
  await page.getByTestId('confirm').tap()
  await page.clock.resume()
  await bruno.until(({ view }) => view.convoy)
  expect(bruno.view.convoy.turned).toEqual([null, null])
})

test('a dialog hides the table from a screen reader, keeps the keys, and shuts three ways', async ({
  room,
}) => {
  const { page } = await phoneOnTurn(room)
  const dialog = page.getByRole('dialog', { name: 'Prohis' })
  const rules = button(page, 'Rules')
  await rules.press('Enter')
  await expect(dialog.getByRole('radio')).toHaveCount(2)
  await expect(rules).toHaveCount(0)
  await expect(page.locator('[aria-hidden=true] [data-testid=announcements]')).toHaveCount(0)
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Shift+Tab', 'Shift+Tab']) {
    await page.keyboard.press(key)
    await expect(dialog.locator(':focus')).toHaveCount(1)
  }
  await page.keyboard.press('Escape')
  await expect(rules).toBeFocused()

  for (const shut of [() => page.touchscreen.tap(195, 10), () => button(dialog, 'Close').tap()]) {
    await rules.tap()
    await expect(dialog).toBeVisible()
    await shut()
    await expect(dialog).toHaveCount(0)
  }
})

test('rivals’ moves wait for a finger, and are then all heard in order', async ({ room }) => {
  const { page, bruno } = await phoneOnTurn(room)
  bruno.pondering = true
  await pick(page, 'hand-captain').tap()
  await pick(page, 'hand-inspector').tap()
  await page.getByTestId('confirm').tap()
  await expect(board(page)).toHaveAttribute('data-phase', 'checkpoint')

  await stopClock(page)
  await page.touchscreen.tap(195, 250)
  bruno.act()
  await bruno.until(({ view }) => view.phase === 'offer')
  await expect(board(page)).toHaveAttribute('data-phase', 'checkpoint')
  await page.clock.resume()
  await expect(board(page)).toHaveAttribute('data-phase', 'offer')
  await expect(page.getByTestId('announcements')).toContainText(/Anna ships.*Bruno stops/)
})
