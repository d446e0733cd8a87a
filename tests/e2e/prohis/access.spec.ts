import type { Page } from '@playwright/test'
import { openMenu, radio } from '../support/actions'
import { SIZES } from '../support/browser'
import { expectAccessible, expectFits, expectScoresAsSaved, setTextSize } from '../support/checks'
import { expect } from '../support/fixtures'
import { playProhis, untilFirstTurn } from './flow'
import { dealAmongRivals, LONG_NAMES, test } from './rivals'
import { tour } from './tour'

const SMALL_SIDEWAYS = { width: 568, height: 320 }

/** The controls that another part of the page covers, or that no scrolling brings into view. */
function findUnreachable() {
  const shown = [...document.querySelectorAll('[data-pick], .panel button, .slip button')].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }),
  )
  return shown.flatMap((control) => {
    control.scrollIntoView({ block: 'center' })
    const { x, y, width, height } = control.getBoundingClientRect()
    const hit = document.elementFromPoint(x + width / 2, y + height / 2)
    return control.contains(hit) ? [] : (control.ariaLabel ?? control.textContent)
  })
}

async function expectPlayableAt(page: Page, size: typeof SMALL_SIDEWAYS) {
  await page.setViewportSize(size)
  await expectFits(page)
  await expect.poll(() => page.evaluate(findUnreachable)).toEqual([])
}

test('each phase meets WCAG AA, and fits 320 px either way up with six long names', async ({
  room,
}) => {
  test.slow()
  const page = await room.owner(SIZES.small)
  const rivals = await dealAmongRivals(room, page, LONG_NAMES)
  await tour(page, rivals, (moment) =>
    test.step(moment, async () => {
      await expectPlayableAt(page, SMALL_SIDEWAYS)
      await expectPlayableAt(page, SIZES.small)
      await expectAccessible(page)
    }),
  )
  await expectPlayableAt(page, SIZES.desktop)
  await expectAccessible(page)
})

test('each phase can be played in Italian with text at 200%', async ({ room }) => {
  const page = await room.owner(SIZES.phone)
  const rivals = await dealAmongRivals(room, page, LONG_NAMES.slice(0, 3))
  await radio(await openMenu(page), 'Italiano').click()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('group', { name: 'La tua mossa' })).toBeVisible()
  await setTextSize(page, 200)
  await tour(page, rivals, (moment) => test.step(moment, () => expectPlayableAt(page, SIZES.phone)))
})

test('a whole game is played by keyboard alone, and is read out', async ({ room, host }) => {
  test.slow()
  const page = await room.owner(SIZES.phone)
  await dealAmongRivals(room, page)
  const announcements = page.getByTestId('announcements')

  await untilFirstTurn(page, 'keyboard')
  await playProhis([page], { hands: 'keyboard', until: ({ phase }) => phase === 'offer' })
  await expect(announcements).toContainText(
    /Bruno stops the convoy[^?]*Bruno has stopped you. Offer a bribe[?]$/,
  )
  await playProhis([page], { hands: 'keyboard' })
  await expect(announcements).toContainText('The game is over.')
  await expect(page.getByRole('region', { name: 'Result' })).toBeFocused()
  await expectScoresAsSaved(host.data, page)
})
