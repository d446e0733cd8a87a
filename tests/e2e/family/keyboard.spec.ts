import { radio, start } from '../support/actions'
import { expectScoresAsSaved } from '../support/checks'
import { expect, test } from '../support/fixtures'
import { playFamily } from './flow'

test('a short game is played by keyboard alone', async ({ room, host }) => {
  test.slow()
  const [page] = await room.lobby({ game: 'family', bots: 2, level: 'Easy' })
  await radio(page, 'Short: 6 rounds').click()
  await start(page)
  await page.evaluate(() =>
    addEventListener('pointerdown', () => console.error('A pointer was used')),
  )

  const moments = new Set<string>()
  await playFamily([page], {
    hands: 'keyboard',
    plots: ['attack'],
    async observe(moment, _page, { round }) {
      moments.add(moment).add(`round ${round}`)
      if (round > 0)
        expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe('BODY')
    },
  })

  expect([...moments]).toEqual(
    expect.arrayContaining(['station', 'vote', 'launder', 'assign', 'round 6']),
  )
  expect(moments).not.toContain('round 7')
  await expectScoresAsSaved(host.data, page)
})
