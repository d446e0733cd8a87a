import { expect, type Page } from '@playwright/test'
import { PERSONAS } from '#engine/core/cast'
import { addBots, button, hostTable, seats } from './support/actions'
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

test("every character's card fits a phone with text at 200%", async ({ room }) => {
  const owner = await room.owner()
  await hostTable(owner, 'prohis', 'Ada')
  await addBots(owner, 1)
  await seats(owner).nth(1).getByRole('button').click()
  await owner.setViewportSize(SIZES.phone)
  await setTextSize(owner, 200)
  const card = owner.locator('.seat-editor > [data-character]')
  const first = await card.getAttribute('data-character')
  await expectFits(owner)
  for (const persona of PERSONAS.filter((other) => other !== first)) {
    await button(owner, 'Change character').click()
    await owner.getByRole('dialog').locator(`[data-character=${persona}]`).click()
    await expect(card).toHaveAttribute('data-character', persona)
    await expectFits(owner)
  }
})
