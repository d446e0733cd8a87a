import { start } from '../support/actions'
import { SIZES } from '../support/browser'
import { expectScoresAsSaved } from '../support/checks'
import { expect, test } from '../support/fixtures'
import { playProhis } from './flow'

test('four people play a whole game, with a bribe, a seizure and an informant', async ({
  room,
  host,
}) => {
  const pages = await room.lobby({
    game: 'prohis',
    names: ['Anna', 'Bruno', 'Carla', 'Dino'],
    sizes: [SIZES.desktop, SIZES.small, SIZES.phone, SIZES.sideways],
  })
  await start(...pages)
  await playProhis(pages)

  await expectScoresAsSaved(host.data, ...pages)
  for (const story of ['The dearest bribe', 'The biggest seizure', "An informant's sting"])
    await expect(pages[1].getByTestId('result')).toContainText(story)
})
