import { Desk } from '../../main/client'
import { button, radio } from '../support/actions'
import { SIZES } from '../support/browser'
import { editFrames } from '../support/cable'
import { expectAccessible, expectFits } from '../support/checks'
import { extrasTable, playExtras, takeOver } from '../support/extras'
import { expect, test } from '../support/fixtures'

const A_REVIEW = { timeout: 120_000 }

test('a loser asks why, sees a turning point in the replay, and comes back', async ({
  room,
  host,
}) => {
  const extras = await extrasTable(host, 'prohis', 'Anna', 'Bruno', 'Carla')
  await extras[0].ask({ type: 'start' })
  await playExtras(extras)
  const loser = extras.findLast(({ view }) => view.result.places[view.seat] > 1)
  const phone = await room.guest(SIZES.small)
  await takeOver(phone, loser)

  await button(phone, 'Why did I lose?').click()
  await expect(phone.getByRole('progressbar')).toBeVisible()
  const points = phone.getByTestId('turning-point')
  await expect(points.first()).toBeVisible(A_REVIEW)
  const count = await points.count()
  await expect(phone.getByTestId('reason')).toHaveCount(count)
  await expectFits(phone)
  await expectAccessible(phone)
  const shown = await points.allInnerTexts()

  const played = await points.last().getByTestId('played').getByRole('listitem').innerText()
  const open = button(points.last(), 'See it in the replay')
  await open.click()
  await expect(phone.getByTestId('point-note')).toContainText(played)
  await expect(phone.getByTestId('prohis-board')).toHaveAttribute('data-seat', `${loser.view.seat}`)
  await expectAccessible(phone)
  const scrubber = phone.getByRole('slider')
  const moment = await scrubber.inputValue()
  await scrubber.press('End')
  await button(phone, 'Back to the turning point').click()
  await expect(scrubber).toHaveValue(moment)
  await phone.goBack()
  await expect(open).toBeFocused()
  await expect(open).toBeInViewport()
  await button(phone, 'Close the turning points').click()
  await expect(phone.getByTestId('result')).toBeVisible()

  await test.step('it says when it is unsure, and when it finds nothing', async () => {
    let edit = (found) => found.map((point) => ({ ...point, sure: false }))
    await editFrames(phone, ({ review }) => review?.points && (review.points = edit(review.points)))
    await button(phone, 'Why did I lose?').click()
    await expect(points.filter({ hasText: /Not sure.*Too close to call/ })).toHaveCount(count)
    await expect(phone.getByTestId('review')).toContainText('These are only close calls')
    edit = () => []
    await phone.reload()
    await button(phone, 'Why did I lose?').click()
    await expect(phone.getByRole('heading', { name: 'Nothing to regret' })).toBeVisible()
  })

  await test.step('the owner finds the same in the saved game', async () => {
    const home = await room.owner()
    await extras[0].close()
    const desk = await Desk.open(host.port, host.key)
    await desk.request({ type: 'closeTable' })
    await desk.close()
    await button(home.getByTestId('save'), 'Replay').click()
    await button(home, 'Turning points').click()
    await radio(home, loser.table.you.name).click()
    await expect(home.getByTestId('turning-point')).toHaveText(shown, { useInnerText: true })
  })
})
