import { expect, type Page } from '@playwright/test'
import { button, openMenu } from '../support/actions'

// What a person does at a party, in English.

export const eveningDialog = (page: Page) => page.getByRole('dialog', { name: 'The evening' })

export const tableCard = (page: Page, number: number) =>
  eveningDialog(page).getByRole('region', { name: `Table ${number}` })

/** From the lobby or the result screen, or else through the table's menu. */
export async function openEvening(page: Page) {
  const direct = await button(page, 'The evening').isVisible()
  await button(direct ? page : await openMenu(page), 'The evening').click()
  await expect(eveningDialog(page)).toBeVisible()
  return eveningDialog(page)
}

export const closeDialog = (page: Page) => button(page.getByRole('dialog').last(), 'Close').click()

/** From the arrival screen of a party with no free seat. */
export async function joinQueue(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name)
  await button(page, 'Wait for a seat').click()
  await expect(page.getByText(/You are number \d+ in the queue/)).toBeVisible()
}

/** The standings on show, as `[name, games, points]`. */
export function standingsOn(page: Page) {
  return page
    .getByTestId('standings')
    .last()
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [
        cells[0].querySelector('.player-name').textContent,
        Number(cells[1].textContent),
        Number(cells[3].textContent),
      ]),
    )
}
