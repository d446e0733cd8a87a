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
  for (const size of Object.values(SIZES)) {
    const label = `${size.width}x${size.height}`
    if (process.env.SIZES && !process.env.SIZES.split(',').includes(label)) continue
    await page.setViewportSize(size)
    await drawAsItIs(page, name, fullPage)
  }
  if (before) await page.setViewportSize(before)
}
