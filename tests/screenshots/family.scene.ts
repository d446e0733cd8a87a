import { playFamily, PLOTS } from '../e2e/family/flow'
import { start } from '../e2e/support/actions'
import { test } from '../e2e/support/fixtures'
import { draw } from './draw'

test('every phase of The Family, at a full table', async ({ room }) => {
  const pages = await room.lobby({
    game: 'family',
    names: ['Anna', 'Bartholomew Fitzgerald', 'Carla'],
    bots: 2,
  })
  await start(...pages)
  const drawn = new Set<string>()
  await playFamily(pages, {
    plots: PLOTS,
    until: ({ round }) => round === 3,
    async observe(moment, page) {
      if (!drawn.has(moment)) await draw(page, `family-${moment}`)
      drawn.add(moment)
    },
  })
})
