import { start } from '../support/actions'
import { SIZES } from '../support/browser'
import { expectScoresAsSaved } from '../support/checks'
import { expect, test } from '../support/fixtures'
import { playFamily, PLOTS } from './flow'

test('three people and a bot play 11 rounds, with a failed vote, a broken promise, an audit, an attack and a liquidation', async ({
  room,
  host,
}) => {
  test.slow()
  const pages = await room.lobby({
    game: 'family',
    names: ['Anna', 'Bruno', 'Carla'],
    sizes: [SIZES.desktop, { width: 360, height: 640 }, SIZES.sideways],
    bots: 1,
  })
  await start(...pages)
  const rounds = new Set()
  const undone = await playFamily(pages, {
    plots: PLOTS,
    observe: async (_moment, _page, { round }) => rounds.add(round),
  })

  expect(undone).toEqual([])
  expect(rounds).toContain(11)
  await expectScoresAsSaved(host.data, ...pages)
  for (const story of ['The worst betrayal', 'The cruellest audit', 'The biggest wash'])
    await expect(pages[1].getByTestId('result')).toContainText(story)
})
