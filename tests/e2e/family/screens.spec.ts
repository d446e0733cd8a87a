import { button, start } from '../support/actions'
import { SIZES } from '../support/browser'
import { expectAccessible, expectFits, setTextSize } from '../support/checks'
import { expect, test } from '../support/fixtures'
import { playFamily, PLOTS } from './flow'
import { board } from './seat'

const NAMES = [
  'Bartholomew Fitzgerald X',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  'Maria Antonietta Rossini',
  'Al',
]
const PHASES = [
  'station',
  'propose',
  'callVote',
  'deal',
  'offer',
  'vote',
  'audit',
  'playCards',
  'chooseOrder',
  'launder',
  'assign',
  'attack',
]

/** Controls aside, nothing on the board may need scrolling sideways either. */
const spills = (root: HTMLElement) =>
  [root, ...root.querySelectorAll('.panel, .dock, .seats')]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
    .map(({ className }) => className)

test('every phase is accessible, and fits 320 px either way up and text at 200%, at a full table', async ({
  room,
}) => {
  test.slow()
  const pages = await room.lobby({
    game: 'family',
    names: NAMES,
    sizes: [SIZES.small, { width: 568, height: 320 }, SIZES.phone, SIZES.desktop],
    bots: 1,
    level: 'Easy',
  })
  await start(...pages)
  await setTextSize(pages[2], 200)

  const unchecked = new Set(PHASES)
  const measured = new Set<string>()
  await playFamily(pages, {
    plots: PLOTS,
    hands: 'quick',
    until: () => unchecked.size === 0,
    async observe(moment, page) {
      const screen = `${moment} ${pages.indexOf(page)}`
      if (measured.has(screen)) return
      measured.add(screen)
      await expectFits(page)
      expect(await board(page).evaluate(spills), moment).toEqual([])
      if (unchecked.delete(moment)) await expectAccessible(page)
    },
  })
  expect([...unchecked]).toEqual([])

  for (const opener of ['The map in words', 'Rules']) {
    await button(pages[0], opener).click()
    await expectFits(pages[0])
    await expectAccessible(pages[0])
    await button(pages[0].getByRole('dialog'), 'Close').click()
  }
})
