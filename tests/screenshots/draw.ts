import { fileURLToPath } from 'node:url'
import type { Page } from '@playwright/test'
import { SIZES } from '../e2e/support/browser'

const FOLDER = fileURLToPath(new URL('../../screenshots/', import.meta.url))

/** Draws the page at the size that it has. */
export async function drawAsItIs(page: Page, name: string, fullPage = false) {
  await page.evaluate(async () => {
    await document.fonts.ready
    await Promise.allSettled([...document.images].map((image) => image.decode()))
  })
  const { width, height } = page.viewportSize()
  const path = `${FOLDER}${name}-${width}x${height}.png`
  await page.screenshot({ path, fullPage, animations: 'disabled' })
}

/** Draws what the page shows now at every size, or at those in `SIZES=320x568,1280x800`. */
export async function draw(page: Page, name: string, { fullPage = false } = {}) {
  const before = page.viewportSize()
  const chosen = process.env.SIZES?.split(',').map((label) => {
    const [width, height] = label.split('x').map(Number)
    return { width, height }
  })
  for (const size of chosen ?? Object.values(SIZES)) {
    await page.setViewportSize(size)
    await drawAsItIs(page, name, fullPage)
  }
  if (before) await page.setViewportSize(before)
}
