import { playProhis, playPrompt, untilFirstTurn } from '../e2e/prohis/flow'
import { dealAmongRivals, LONG_NAMES, test } from '../e2e/prohis/rivals'
import { look } from '../e2e/prohis/seat'
import { tour } from '../e2e/prohis/tour'
import { button, learn, radio, setPace } from '../e2e/support/actions'
import { setTextSize } from '../e2e/support/checks'
import { expect } from '../e2e/support/fixtures'
import { stopClock, takeClock } from '../e2e/table/clock'
import { draw, drawAsItIs } from './draw'

test('every phase of Prohis', async ({ room }) => {
  const page = await room.owner()
  await takeClock(page)
  const rivals = await dealAmongRivals(room, page, ['Anna', 'Bruno', 'Carla', 'Dino'])
  await tour(page, rivals, async (moment) => {
    await page.mouse.move(0, 0)
    await draw(page, `prohis-${moment}`)
    if (moment !== 'new-offer') return
    await setPace(page, 'Relaxed')
    await stopClock(page)
  })

  // How the inspection ends is up to the deal.
  while (!(await page.getByTestId('stamp').isVisible())) {
    if ((await look(page)).phase === 'inspection') await playPrompt(page)
    await page.clock.runFor(100)
  }
  await page.mouse.move(0, 0)
  await draw(page, 'prohis-verdict')
})

test('Prohis on a phone beside a television', async ({ room }) => {
  const page = await room.owner({ width: 360, height: 640 })
  const rivals = await dealAmongRivals(room, page, ['Anna', 'Bruno', 'Carla', 'Dino'])
  await room.bigScreen()
  await button(page, 'Board').waitFor()
  await tour(page, rivals, (moment) => drawAsItIs(page, `prohis-hand-${moment}`))
  await button(page, 'Turn my cards face down').click()
  await drawAsItIs(page, 'prohis-hand-face-down')
})

test('a full table with long names, and with large text', async ({ room }) => {
  const page = await room.owner()
  await dealAmongRivals(room, page, LONG_NAMES)
  await playProhis([page], { until: ({ phase }) => phase === 'answer' })
  await page.mouse.move(0, 0)
  await draw(page, 'prohis-full-table')
  await setTextSize(page, 200)
  await draw(page, 'prohis-large-text')
})

test('the guided game, a hint and the rules', async ({ room }) => {
  const page = await room.owner()
  await learn(page, 'prohis')
  await setPace(page, 'Instant')
  await untilFirstTurn(page)
  await expect(page.getByTestId('spotlight')).toBeVisible()
  await page.mouse.move(0, 0)
  await draw(page, 'prohis-lesson')
  await button(page, 'Hint').click()
  await expect(page.getByTestId('advice')).toBeVisible()
  await draw(page, 'prohis-hint')
  await button(page, 'Rules').click()
  await expect(radio(page, 'At a glance')).toBeChecked()
  await draw(page, 'prohis-reference')
  await radio(page, 'Full rules').click()
  await expect(page.getByRole('article')).toBeVisible()
  await draw(page, 'prohis-rules')
})
