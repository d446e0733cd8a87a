import type { Page } from '@playwright/test'
import { playFamily } from '../family/flow'
import { expectFigure } from '../family/seat'
import { playProhis, untilFirstTurn } from '../prohis/flow'
import { dealAmongRivals, test } from '../prohis/rivals'
import { button, hostTable, radio, sit } from '../support/actions'
import { SIZES } from '../support/browser'
import { extrasTable, playExtras } from '../support/extras'
import { expect, type Room } from '../support/fixtures'

const pick = (page: Page, name: string) => page.locator(`[data-pick=${name}]`)

const TOUCH = { hasTouch: true, isMobile: true }

async function phoneOnTurn(room: Room) {
  const page = await room.owner(SIZES.phone, TOUCH)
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

test('a choice that the host never hears of is not shown as made', async ({ room }) => {
  const page = await room.owner(SIZES.phone, TOUCH)
  await hostTable(page, 'prohis', 'Anna')
  await page.evaluate(() => void (WebSocket.prototype.send = () => {}))

  await radio(page, 'The Family').tap()
  await expect(radio(page, 'Prohis')).toBeChecked()
  await expect(page.locator('.chosen').first()).toHaveText('Prohis')
})

for (const game of ['prohis', 'family'] as const) {
  test(`a phone that redraws only what changed in ${game} shows the whole table`, async ({
    room,
    host,
  }) => {
    const extras = await extrasTable(host, game, 'Anna', 'Bruno')
    const phone = await room.guest(SIZES.phone, TOUCH)
    await sit(phone, 'Carla')
    await phone.touchscreen.tap(195, 5)
    await extras[0].exchange({ type: 'start' })

    let decisions = 0
    const done = () => decisions > 3
    const play = game === 'prohis' ? playProhis : playFamily
    async function rivals() {
      while (!done()) await playExtras(extras).then(() => phone.waitForTimeout(50))
      await playExtras(extras)
    }
    await Promise.all([play([phone], { until: () => (decisions++, done()) }), rivals()])

    const { view } = extras[0]
    const awaited = phone.locator('.seats .seat-badge.awaited')
    await expect
      .poll(() => awaited.evaluateAll((all) => all.map(({ dataset }) => dataset.seatBadge)))
      .toEqual(view.awaited.map(String))
    await expect(phone.getByTestId('status')).toHaveAttribute('data-mine', 'true')
    for (const seat of [0, 1]) {
      if (game === 'family') await expectFigure(phone, seat, 'cash', view.cash[seat])
      else {
        const sizes = phone.locator(`[data-spot=seat-${seat}] .sizes b`)
        await expect(sizes).toHaveText([`${view.handSizes[seat]}`, `${view.warehouseSizes[seat]}`])
      }
    }
  })
}
