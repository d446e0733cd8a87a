import { execFileSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { expect, type CDPSession, type Page } from '@playwright/test'
import { BACKROOM } from '../../main/host-process'

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']

export async function expectAccessible(page: Page) {
  // The page has no frames, and the newer mode opens a second page for every check.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(WCAG_22_AA)
    .analyze()
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  )
  expect(found).toEqual([])
}

function findMisfits() {
  const { scrollWidth, clientWidth } = document.documentElement
  const misfits = scrollWidth > clientWidth ? [`The page is ${scrollWidth} px wide`] : []
  const controls = 'button, a[href], input, select, textarea, summary, [role=button], [role=slider]'
  for (const control of document.querySelectorAll(controls)) {
    const hidden = !control.checkVisibility({ visibilityProperty: true })
    if (hidden || control.closest('[aria-hidden=true], [inert], .sr-only')) continue
    const { width, height, left, right } = control.getBoundingClientRect()
    const name = control.ariaLabel ?? control.textContent?.trim()
    if (Math.min(width, height) < 43.5) misfits.push(`"${name}" is ${width} × ${height} px`)
    if (left < -1 || right > clientWidth + 1) misfits.push(`"${name}" is off to the side`)
  }
  return misfits
}

/** Nothing needs scrolling sideways, and every control is at least 44 px each way. */
export async function expectFits(page: Page) {
  await expect.poll(() => page.evaluate(findMisfits)).toEqual([])
}

const sessions = new WeakMap<Page, CDPSession>()

/** As the browser's own setting does, which media queries follow too. */
export async function setTextSize(page: Page, percent: number) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page))
  const pixels = (16 * percent) / 100
  await sessions.get(page).send('Page.setFontSizes', { fontSizes: { standard: pixels } })
  await page.waitForFunction(
    (size) => matchMedia(`(width: ${innerWidth / size}rem)`).matches,
    pixels,
  )
}

/** The result screen's scores, by seat. */
export async function scoresOnScreen(page: Page) {
  await expect(page.getByTestId('result')).toBeVisible()
  const rows = await page
    .getByTestId('score')
    .evaluateAll((all) => all.map(({ dataset }) => [Number(dataset.seat), Number(dataset.score)]))
  return rows.sort(([a], [b]) => a - b).map(([, score]) => score)
}

/** The file of the game that was last played from a host's data folder. */
export function latestSave(data: string) {
  const files = readdirSync(join(data, 'games')).map((file) => join(data, 'games', file))
  return files.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0]
}

/** What `backroom replay --json` makes of a saved game. */
export function replayOf(file: string) {
  const json = execFileSync(process.execPath, [BACKROOM, 'replay', file, '--json'])
  return JSON.parse(json.toString())
}

export async function expectScoresAsSaved(data: string, ...pages: Page[]) {
  const shown = []
  for (const page of pages) shown.push(await scoresOnScreen(page))
  const { finished, scores } = replayOf(latestSave(data))
  expect(finished).toBe(true)
  expect(shown).toEqual(pages.map(() => scores))
}
