import { untilFirstTurn } from '../prohis/flow'
import { dealAmongRivals, test } from '../prohis/rivals'
import { asked, board, confirm, draft } from '../prohis/seat'
import { button, setPace } from '../support/actions'
import { SIZES } from '../support/browser'
import { expect } from '../support/fixtures'
import { use } from '../support/hands'
import { stopClock, takeClock } from './clock'

test('scenes play in order, hold up no move, and can be skipped and muted', async ({ room }) => {
  const page = await room.owner(SIZES.desktop, { reducedMotion: 'no-preference' })
  await takeClock(page)
  const [bruno] = await dealAmongRivals(room, page)
  await untilFirstTurn(page)
  await setPace(page, 'Relaxed')
  const caption = page.getByTestId('caption')
  const log = page.getByTestId('log')
  const sounds = await page.evaluateHandle(() => {
    const played = []
    const { stop } = AudioScheduledSourceNode.prototype
    AudioScheduledSourceNode.prototype.stop = function (when) {
      played.push(when)
      stop.call(this, when)
    }
    return played
  })
  const soundsPlayed = () => sounds.evaluate(({ length }) => length)
  await stopClock(page)

  const turn = await asked(page)
  await draft(page, [{ pick: 'hand-captain' }, { pick: 'hand-inspector' }])
  await confirm(page, turn.asked)
  const offer = await asked(page)
  await expect(page.getByTestId('status')).toContainText('Bruno has stopped you')
  await expect(caption).toContainText('Anna ships a Captain and an Inspector.')
  await expect(log).not.toContainText('Bruno stops')

  await button(page, 'Mute the sound').click()
  const beforeMuting = await soundsPlayed()
  expect(beforeMuting).toBeGreaterThan(0)
  bruno.pondering = true
  await draft(page, [{ option: 'offerNothing' }])
  await confirm(page, offer.asked)
  await expect(caption).toContainText('Anna ships')
  await page.clock.runFor(1300)
  await expect(caption).toContainText('Bruno stops the convoy')
  expect(await soundsPlayed()).toBe(beforeMuting)

  await use(page, '[data-testid=caption]')
  await expect(caption).toHaveAttribute('data-playing', 'false')
  await expect(log.getByRole('listitem').last()).toHaveText('Anna offers nothing.')
})

test('a double tap is one move, and a turn that comes unwatched gives a cue', async ({ room }) => {
  const page = await room.owner(SIZES.phone)
  const [bruno] = await dealAmongRivals(room, page)
  await untilFirstTurn(page)
  const draws = () => bruno.log.filter(({ type, seat }) => type === 'took' && seat === 0).length

  await draft(page, [{ pick: 'draw-0' }])
  await page.getByTestId('confirm').dblclick({ delay: 40 })
  await expect(board(page)).toHaveAttribute('data-phase', 'secondDraw')
  await bruno.exchange()
  expect(draws()).toBe(1)

  bruno.pondering = true
  await draft(page, [{ option: 'stopDrawing' }])
  await confirm(page, (await asked(page)).asked)
  await page.getByRole('switch', { name: 'Wave the next convoy through' }).click()

  // A headless window never loses the focus, so this tests only our answer to the event.
  await page.evaluate(() => {
    window.backroom = { callAttention: () => (document.body.dataset.flashed = 'taskbar') }
    dispatchEvent(new Event('blur'))
  })
  await expect(page).not.toHaveTitle(/Your move/)
  const convoys = () => bruno.log.filter(({ type }) => type === 'wavedThrough').length
  const before = convoys()
  bruno.act()
  await bruno.until(() => convoys() > before)
  await expect(page).toHaveTitle(/Your move/)
  await expect(page.locator('body')).toHaveAttribute('data-flashed', 'taskbar')
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await expect(page).not.toHaveTitle(/Your move/)
})

test('a card is explained to a mouse that comes to it, and not to one at rest', async ({
  room,
}) => {
  const page = await room.owner(SIZES.desktop)
  await takeClock(page)
  await dealAmongRivals(room, page)
  await untilFirstTurn(page)
  const captain = page.locator('[data-pick=hand-captain]')
  const tip = page.getByRole('tooltip', { name: 'Captain' })
  await stopClock(page)

  // All that a browser sends when a card comes to lie under the mouse.
  await captain.dispatchEvent('pointerover', { pointerType: 'mouse' })
  await page.clock.runFor(1000)
  await expect(tip).toHaveCount(0)

  await captain.hover()
  await page.clock.runFor(1000)
  await expect(tip).toBeVisible()
})
