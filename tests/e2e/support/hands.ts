import type { Page } from '@playwright/test'

/** How a control is worked: by mouse, by keys alone, or by a function that is given its selector. */
export type Hands = 'pointer' | 'keyboard' | ((selector: string) => Promise<void>)

const MOST_TABS = 80

/** Presses Tab or Shift+Tab until the first element that matches has the focus. */
export async function tabTo(page: Page, selector: string) {
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await page.evaluate((wanted) => {
      const [target, focused] = [document.querySelector(wanted), document.activeElement]
      if (!target || target === focused) return null
      const behind = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING
      return behind ? 'Shift+Tab' : 'Tab'
    }, selector)
    if (!key) return
    await page.keyboard.press(key)
  }
  throw new Error(`The Tab key does not reach ${selector}`)
}

/** Clicks the first control that matches, or reaches it by Tab and presses Enter. */
export async function use(page: Page, selector: string, hands: Hands = 'pointer') {
  if (hands === 'pointer') await page.click(selector)
  else if (hands !== 'keyboard') await hands(selector)
  else {
    await page.waitForSelector(selector)
    await tabTo(page, selector)
    await page.keyboard.press('Enter')
  }
  await settle(page)
}

/** Brings forward what follows a tap in the next frames, as any input does. No clock need run. */
export function settle(page: Page) {
  return page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await dispatchEvent(new Event('keydown'))
  })
}
