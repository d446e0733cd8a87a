import { button, start } from '../support/actions'
import { SIZES } from '../support/browser'
import { editFrames } from '../support/cable'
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

  if (await button(pages[0], 'Show the map').isVisible()) await pages[0].getByTestId('flip').click()
  for (const opener of ['The map in words', 'Rules']) {
    await button(pages[0], opener).click()
    await expectFits(pages[0])
    await expectAccessible(pages[0])
    await button(pages[0].getByRole('dialog'), 'Close').click()
  }
})

test('at 320 px, five plates show every digit, and a short treasury is warned of beside Collect', async ({
  room,
}) => {
  const [page] = await room.lobby({ game: 'family', sizes: [SIZES.small], bots: 4, level: 'Easy' })
  await start(page)
  await playFamily([page], { hands: 'quick', until: ({ stage }) => stage === 'playCards' })
  const rich = { cash: Array(5).fill(140), laundered: Array(5).fill(240), treasury: 5 }
  await editFrames(page, ({ type, view }) => type === 'match' && Object.assign(view, rich))

  const figures = page.locator('[data-plate] .money-count')
  await expect(figures).toHaveText(Array(5).fill(['$240M', '$140M']).flat())
  const covered = await figures.evaluateAll((all) =>
    all.filter((figure) => {
      const { left, right, y, height } = figure.getBoundingClientRect()
      const edges = [left + 1, right - 1]
      return edges.some((x) => document.elementFromPoint(x, y + height / 2) !== figure)
    }),
  )
  expect(covered).toHaveLength(0)
  const warning = page.getByTestId('warning').filter({ hasText: 'The treasury holds only $5M' })
  await expect(warning).toBeInViewport({ ratio: 1 })
  await expect(page.getByTestId('confirm')).toBeInViewport({ ratio: 1 })
})
