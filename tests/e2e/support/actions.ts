import { expect, type Locator, type Page } from '@playwright/test'

// What a person does on the shared screens, in English. Nothing here starts a host.

const TITLES = { prohis: 'Prohis', family: 'The Family' }
export type GameId = keyof typeof TITLES
type Level = 'Easy' | 'Normal' | 'Hard'

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true })

export const radio = (within: Page | Locator, name: string) =>
  within.getByRole('radio', { name, exact: true })

export const gameBox = (home: Page, game: GameId) =>
  home.getByRole('region', { name: TITLES[game], exact: true })

/** The lobby's taken seats, in order. */
export const seats = (lobby: Page) => lobby.getByTestId('seat')

export async function giveName(home: Page, name: string) {
  await home.getByLabel('Your name').fill(name)
  await home.getByLabel('Your name').blur()
}

/** From the home screen to the lobby, seated. */
export async function hostTable(home: Page, game: GameId, name: string) {
  await giveName(home, name)
  await button(gameBox(home, game), 'Host a table').click()
  await expect(seats(home)).toHaveCount(1)
}

export async function playBots(
  home: Page,
  game: GameId,
  how: { rivals?: number; level?: Level } = {},
) {
  await button(gameBox(home, game), 'Play against bots').click()
  if (how.rivals) await radio(home, String(how.rivals)).click()
  if (how.level) await radio(home, how.level).click()
  await button(home, 'Deal').click()
  await atTable(home)
}

export async function learn(home: Page, game: GameId) {
  await button(gameBox(home, game), 'Learn').click()
  await atTable(home)
}

/** From the home screen to the door of the table that `owner` has opened. */
export async function joinNearby(home: Page, owner: string) {
  await button(home, `Join: ${owner}’s table`).click()
}

export async function joinByAddress(home: Page, address: string) {
  await home.getByLabel('Join by address').fill(address)
  await button(home, 'Join').click()
}

/** The address in the lobby's QR code. */
export async function inviteOf(lobby: Page) {
  return `http://${await lobby.getByTestId('invite').innerText()}`
}

/** From the door to the lobby. */
export async function sit(door: Page, name: string) {
  await door.locator('.appearance-form').getByLabel('Your name').fill(name)
  await button(door, 'Sit down').click()
  await expect(door.getByTestId('lobby')).toBeVisible()
}

/** From the arrival screen, which asks for the name in a dialog while a game is under way. */
export async function watch(page: Page, name: string) {
  await expect(button(page, 'Just watch')).toBeVisible()
  const hasForm = await page.getByLabel('Your name').isVisible()
  if (hasForm) await page.getByLabel('Your name').fill(name)
  await button(page, 'Just watch').click()
  if (hasForm) return
  await page.getByLabel('Name', { exact: true }).fill(name)
  await button(page, 'Watch').click()
}

/** From the door of a game in play. Someone must then `button(page, 'Give the seat')`. */
export async function askForSeat(door: Page, holder: string, name: string) {
  await door.getByRole('button').filter({ hasText: holder }).click()
  await door.getByLabel('Name', { exact: true }).fill(name)
  await door.getByLabel('Name', { exact: true }).press('Enter')
}

export async function addBots(lobby: Page, count: number, level: Level = 'Normal') {
  const bots = seats(lobby).filter({ hasText: /(Easy|Normal|Hard) bot/ })
  for (let added = 0; added < count; added++) {
    const before = await bots.count()
    await button(lobby, 'Add a bot').click()
    await expect(bots).toHaveCount(before + 1)
    const bot = bots.last()
    if ((await bot.innerText()).includes(`${level} bot`)) continue
    await bot.getByRole('button').click()
    await radio(lobby, level).click()
    await expect(bot).toContainText(`${level} bot`)
  }
}

/** Pass and play. */
export async function addLocalPlayer(lobby: Page, name: string) {
  await button(lobby, 'Add a player on this device').click()
  await lobby.getByLabel('Name', { exact: true }).fill(name)
  await button(lobby, 'Sit down').click()
  await expect(seats(lobby).filter({ hasText: name })).toBeVisible()
}

/** The table's menu, in play. */
export async function openMenu(page: Page) {
  await page.getByTestId('table-menu').click()
  return page.getByRole('dialog', { name: 'The table' })
}

/** In the lobby, or in play. */
export async function setPace(page: Page, pace: 'Relaxed' | 'Brisk' | 'Instant') {
  const inPlay = await page.getByTestId('play').isVisible()
  if (inPlay) await openMenu(page)
  await radio(page, pace).click()
  if (inPlay) await button(page.getByRole('dialog'), 'Close').click()
}

export async function turnOn(page: Page, name: 'Lesson' | 'Lock the table') {
  await page.getByRole('switch', { name }).click()
  await expect(page.getByRole('switch', { name })).toBeChecked()
}

/** Waits for the table, or for the cover screen of a shared device. */
export async function atTable(page: Page) {
  await expect(page.getByTestId('table').or(page.getByTestId('cover'))).toBeVisible()
}

export async function start(lobby: Page, ...others: Page[]) {
  await button(lobby, 'Start the game').click()
  for (const page of [lobby, ...others]) await atTable(page)
}
