import { GAMES } from '#engine/games/index'
import { button } from '../e2e/support/actions'
import { extrasTable, playExtras, takeOver } from '../e2e/support/extras'
import { expect, test } from '../e2e/support/fixtures'
import { draw } from './draw'

for (const { id } of GAMES.filter(({ search }) => search)) {
  test(`the turning points of a game of ${id}`, async ({ room, host }) => {
    const extras = await extrasTable(host, id, 'Anna', 'Bartholomew', 'Carla', 'Dino')
    await extras[0].ask({ type: 'start' })
    await playExtras(extras)
    const page = await room.guest()
    await takeOver(page, extras[0])
    await expect(page.getByTestId('chart')).toBeVisible()
    await draw(page, `${id}-review-offer`)
    await page.getByTestId('ask-review').click()
    await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /\d\d/)
    await draw(page, `${id}-review-progress`)
    await expect(page.getByTestId('reason').first()).toBeVisible({ timeout: 150_000 })
    await draw(page, `${id}-review`)
    await button(page, 'See it in the replay').first().click()
    await expect(page.getByTestId('point-note')).toBeVisible()
    await draw(page, `${id}-review-replay`)
  })
}
