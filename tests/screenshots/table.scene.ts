import { playProhis } from '../e2e/prohis/flow'
import { dealAmongRivals, test } from '../e2e/prohis/rivals'
import { button } from '../e2e/support/actions'
import { SIZES } from '../e2e/support/browser'
import { expect } from '../e2e/support/fixtures'
import { draw } from './draw'

test('talk at the table, the result and the replay', async ({ room }) => {
  const page = await room.owner(SIZES.phone)
  const [bruno, carla] = await dealAmongRivals(room, page, ['Anna', 'Bruno', 'Carla', 'Dino'])
  await playProhis([page], { until: ({ deck }) => deck < 36 })
  await page.getByTestId('chat-button').click()
  await bruno.ask({ type: 'phrase', phrase: 'trustMe' })
  await button(page, 'Liar!').click()
  await carla.ask({ type: 'say', text: 'Wave mine through and I never saw yours.', to: 0 })
  await expect(page.getByRole('dialog').getByTestId('chat-line')).toHaveCount(3)
  await draw(page, 'table-chat')
  await button(page, 'Close').click()
  await page.getByTestId('caption').click()
  await draw(page, 'table-log')
  await button(page, 'Close').click()

  await playProhis([page])
  await expect(page.getByTestId('chart')).toBeVisible()
  await draw(page, 'table-result')
  await page.getByTestId('score').first().click()
  await draw(page, 'table-result-sums')

  await button(page, 'Replay').click()
  await page.getByRole('slider').click()
  await draw(page, 'table-replay')
})
