import { button, start } from '../support/actions'
import { SIZES } from '../support/browser'
import {
  expectAccessible,
  expectFits,
  expectScoresAsSaved,
  latestSave,
  replayOf,
} from '../support/checks'
import { expect, test } from '../support/fixtures'
import { playProhis } from './flow'
import { board, look } from './seat'

test('four people play a whole game, go over it, and play again', async ({ room, host }) => {
  test.slow()
  const pages = await room.lobby({
    game: 'prohis',
    names: ['Anna', 'Bruno', 'Carla', 'Dino'],
    sizes: [SIZES.desktop, SIZES.small, SIZES.phone, SIZES.sideways],
  })
  const [anna, bruno] = pages
  await start(...pages)
  await playProhis(pages, { hands: 'quick' })
  const { scores } = replayOf(latestSave(host.data))
  const money = (sum: number) => `${sum < 0 ? '−' : ''}$${Math.abs(sum)}k`

  await test.step('the scores are the save’s, after a bribe, a seizure and an informant', async () => {
    await expectScoresAsSaved(host.data, ...pages)
    for (const story of ['The dearest bribe', 'The biggest seizure', "An informant's sting"])
      await expect(bruno.getByTestId('result')).toContainText(story)
  })

  await test.step('the result has its sums, its chart and the night’s score', async () => {
    await bruno.locator('[data-testid=score][data-seat="2"]').click()
    await expect(bruno.getByRole('row', { name: 'Total' })).toContainText(money(scores[2]))
    const chart = await bruno.getByTestId('chart').getAttribute('aria-label')
    expect(chart.match(/\S+(?= at the end)/g)).toEqual(scores.map(money))
    const beaten = scores.slice(1).map((score) => (Math.sign(scores[0] - score) + 1) / 2)
    const points = Math.round((100 * beaten.reduce((sum, one) => sum + one)) / beaten.length)
    const night = bruno
      .getByTestId('standings')
      .getByRole('row', { name: 'Anna' })
      .getByRole('cell')
    await expect(night).toHaveText(['1', /[01]/, `${points}`])
    await expectFits(bruno)
    await expectAccessible(bruno)
  })

  await test.step('the replay shows every hand, or only what one seat saw', async () => {
    await button(bruno, 'Replay').click()
    const hands = board(bruno).getByRole('img', { name: /an Inspector/ })
    await expect(hands).toHaveCount(4)
    await bruno.getByRole('slider').press('End')
    await expect(board(bruno).locator('.fortune')).toHaveText(scores.map(money))
    await expectFits(bruno)
    await expectAccessible(bruno)

    await bruno.getByRole('slider').press('Home')
    await bruno.getByTestId('viewer').click()
    await button(bruno.getByRole('dialog'), 'Carla').click()
    await expect(board(bruno)).toHaveAttribute('data-seat', '2')
    await expect(hands).toHaveCount(0)
    expect(await look(bruno)).toMatchObject({ hand: { length: 6 }, deck: 46, picks: [] })
    await button(bruno, 'Play').click()
    await expect(bruno.getByRole('slider')).not.toHaveValue('0')
  })

  await test.step('a rematch deals to the same seats, also to one who is in the replay', async () => {
    await button(anna, 'Rematch').click()
    await expect(bruno.getByTestId('replay')).toBeHidden()
    for (const [seat, page] of pages.entries())
      await expect.poll(() => look(page)).toMatchObject({ seat, hand: { length: 6 }, deck: 46 })
  })
})
