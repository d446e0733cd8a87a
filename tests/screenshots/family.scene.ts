import type { Page } from '@playwright/test'
import { playFamily, PLOTS } from '../e2e/family/flow'
import { button, learn, setPace, start } from '../e2e/support/actions'
import { setTextSize } from '../e2e/support/checks'
import { expect, test } from '../e2e/support/fixtures'
import { use } from '../e2e/support/hands'
import { stopClock, takeClock } from '../e2e/table/clock'
import { draw } from './draw'

const PASSED_OVER = ['stop', 'end']

async function drawStill(page: Page, name: string) {
  await page.mouse.move(0, 0)
  await draw(page, `family-${name}`)
}

test('every phase of The Family, at a full table', async ({ room }) => {
  const names = ['Anna', 'Bartholomew Fitzgerald', 'Carla']
  const pages = await room.lobby({ game: 'family', names, bots: 2 })
  await start(...pages)
  const drawn = new Set(PASSED_OVER)
  await playFamily(pages, {
    plots: PLOTS,
    until: ({ round, stage }) => round === 3 && stage === 'vote',
    async observe(moment, page) {
      if (!drawn.has(moment)) await drawStill(page, moment)
      drawn.add(moment)
    },
  })

  await setTextSize(pages[1], 200)
  await drawStill(pages[1], 'large-text')
})

test('the guided game of The Family, its aids, the takings and the result', async ({ room }) => {
  const page = await room.owner()
  await takeClock(page)
  await learn(page, 'family')
  await setPace(page, 'Instant')
  await playFamily([page], { until: ({ stage }) => stage === 'turn' })
  await expect(page.getByTestId('spotlight')).toBeVisible()
  await drawStill(page, 'lesson')
  await button(page, 'Hint').click()
  await expect(page.getByTestId('advice')).toBeVisible()
  await drawStill(page, 'hint')
  for (const [opener, name] of [
    ['Rules', 'reference'],
    ['The map in words', 'map-in-words'],
  ]) {
    await button(page, opener).click()
    await expect(page.getByRole('dialog')).toBeVisible()
    await drawStill(page, name)
    await button(page.getByRole('dialog'), 'Close').click()
  }

  await playFamily([page], { until: ({ stage }) => stage === 'playCards' })
  await setPace(page, 'Relaxed')
  await stopClock(page)
  await use(page, '[data-testid=confirm]')
  await expect(page.getByTestId('scene').getByTestId('income')).toBeAttached()
  await page.clock.runFor(1000)
  await drawStill(page, 'takings')

  await page.clock.resume()
  await setPace(page, 'Instant')
  await playFamily([page])
  await drawStill(page, 'result')
})
