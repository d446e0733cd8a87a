import { button, learn, radio, setPace } from '../support/actions'
import { SIZES } from '../support/browser'
import { expectAccessible, expectFits, expectScoresAsSaved } from '../support/checks'
import { expect, test } from '../support/fixtures'
import { Director, playProhis, untilFirstTurn } from './flow'

test('a newcomer is coached through the guided game, with hints and rules at hand', async ({
  room,
  host,
}) => {
  const page = await room.owner(SIZES.small)
  await learn(page, 'prohis')
  await setPace(page, 'Instant')
  const coach = page.getByTestId('coach')

  await untilFirstTurn(page)
  await expect(coach).toContainText('Tap the deck or a card beside it')
  await expect(page.getByTestId('spotlight')).toBeVisible()
  await expect(page.getByTestId('confirm')).toBeInViewport({ ratio: 1 })

  await button(page, 'Pass').click({ force: true })
  await expect(page.getByRole('tooltip')).toContainText('only once the deck is down to two cards')
  await page.locator('[data-pick=draw-deck]').press('Shift')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('tooltip')).toContainText(/scores \$\dk in your warehouse/i)

  await button(page, 'Hint').click()
  await expect(page.getByTestId('hint')).toHaveText(/^(Take|Draw|Ship) .+\. \S.+\.$/)
  await expectFits(page)

  await button(page, 'Rules').click()
  await expect(page.getByRole('row', { name: 'Hand' })).toContainText('$0k−$4k$1k$2k$3k')
  await expect(page.getByText('the richest wins')).toBeInViewport({ ratio: 1 })
  await expectAccessible(page)
  await radio(page, 'Full rules').click()
  await expect(page.getByRole('article')).toContainText('Marc Brunnenkant')
  await page.keyboard.press('Escape')

  const taught = new Set<string>()
  await playProhis([page], {
    director: new Director([]),
    onDraft: async () => (await coach.allInnerTexts()).forEach((step) => taught.add(step)),
  })
  for (const step of ['Take another', 'to load the truck', 'The deck is nearly out'])
    expect([...taught].join()).toContain(step)
  await expectScoresAsSaved(host.data, page)
  await button(page, 'Set up a real game').click()
  await expect(page.getByRole('switch', { name: 'Lesson' })).not.toBeChecked()
})
