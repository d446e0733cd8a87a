import { execFileSync } from 'node:child_process'
import { BACKROOM } from '../../main/host-process'
import { start } from '../support/actions'
import { SIZES } from '../support/browser'
import { expectScoresAsSaved, latestSave } from '../support/checks'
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
    sizes: [{ width: 1000, height: 660 }, { width: 360, height: 640 }, SIZES.sideways],
    bots: 1,
  })
  await start(...pages)
  await playFamily(pages, { plots: PLOTS, hands: 'quick' })

  await expectScoresAsSaved(host.data, ...pages)
  const told = execFileSync(process.execPath, [
    BACKROOM,
    'replay',
    latestSave(host.data),
  ]).toString()
  for (const event of [
    /roundBegan round=11/,
    /splitFailed/,
    /judged .* kept=false/,
    /audited/,
    /attacked/,
    /liquidated/,
  ])
    expect(event.test(told), `${event}`).toBe(true)
  for (const story of ['The worst betrayal', 'The cruellest audit', 'The biggest wash'])
    await expect(pages[1].getByTestId('result')).toContainText(story)
})
