import type { Page } from '@playwright/test'
import { SIZES } from './support/browser'
import { expectAccessible, expectFits, setTextSize } from './support/checks'
import { test } from './support/fixtures'
import { tourParty } from './party/tour'
import { tourHome, tourTable } from './support/tour'

// Each test checks some ten screens.
test.slow()

const LONGEST_NAMES = ['W', 'M', 'Ж', '宽'].map((letter) => letter.repeat(24))

async function check(page: Page, screen: string) {
  await test.step(screen, async () => {
    await expectAccessible(page)
    for (const size of [SIZES.sideways, SIZES.small]) {
      await page.setViewportSize(size)
      await expectFits(page)
    }
    await page.setViewportSize(SIZES.phone)
    await setTextSize(page, 200)
    await expectFits(page)
    await setTextSize(page, 100)
  })
}

test('the home screen and its dialogs meet WCAG AA, at 320 px and with text at 200%', ({ room }) =>
  tourHome(room, check))

test('so does every screen from the door to the table, with the longest names', ({ room }) =>
  tourTable(room, check, LONGEST_NAMES))

test('and every screen of a party with several tables', ({ room }) =>
  tourParty(room, check, LONGEST_NAMES))
