import { button, learn, setPace } from '../support/actions'
import { SIZES } from '../support/browser'
import { expectScoresAsSaved } from '../support/checks'
import { expect, test } from '../support/fixtures'
import { playFamily } from './flow'
import { board } from './seat'

async function expectConfirmBesideHint(page) {
  await page.setViewportSize({ width: 360, height: 640 })
  await button(page, 'Hint').click()
  await expect(page.getByTestId('advice')).toBeVisible()
  await page.getByTestId('family-board').evaluate((board) => board.scrollTo(0, 0))
  await expect(page.getByTestId('end-turn')).toBeInViewport({ ratio: 1 })
  await button(page.getByTestId('hint'), 'Close').click()
  await page.setViewportSize(SIZES.phone)
}

test('the guided game teaches each decision over two rounds, gives a hint, and can be replayed', async ({
  room,
  host,
}) => {
  const page = await room.owner(SIZES.phone)
  await learn(page, 'family')
  await setPace(page, 'Instant')

  const taught: string[] = []
  const rounds = new Set<number>()
  await playFamily([page], {
    async observe(moment, _page, { round }) {
      rounds.add(round)
      taught.push(await page.getByTestId('coach').innerText())
      if (moment === 'end' && round === 1) await expectConfirmBesideHint(page)
      if (moment !== 'playCards' || round !== 1) return
      await expect(page.getByTestId('spotlight')).toBeVisible()
      await button(page, 'Hint').click()
      await expect(page.getByTestId('hint')).toHaveText(/^(Play|Collect) .+\. .+\.$/)
      await button(page.getByTestId('hint'), 'Close').click()
    },
  })

  expect([...rounds]).toEqual([0, 1, 2])
  for (const topic of [
    /Each area pays/,
    /Payday/,
    /a banner flies/,
    /Plan an attack/,
    /Auditor/,
    /See the warning/,
  ])
    expect(taught.join()).toMatch(topic)
  await expectScoresAsSaved(host.data, page)

  await button(page, 'Replay').click()
  await page.getByRole('slider').first().press('End')
  await expect(board(page)).toContainText('The Racket deck, from the top')
})
