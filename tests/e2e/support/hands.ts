import type { Page } from '@playwright/test'

/**
 * How a control is worked: by mouse, by keys alone, or by a function that is given its selector.
 * `quick` is for the long games, where the mouse would take minutes.
 */
export type Hands = 'pointer' | 'quick' | 'keyboard' | ((selector: string) => Promise<void>)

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

/** Runs in the page. Clicks a control if a mouse could, which is if it is enabled and uncovered. */
function clickInReach(selector: string) {
  const control = document.querySelector(selector)
  if (!control || control.ariaDisabled) return false
  control.scrollIntoView({ block: 'nearest' })
  const { x, y, width, height } = control.getBoundingClientRect()
  if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return false
  control.click()
  return true
}

/** Clicks the first control that matches, or reaches it by Tab and presses Enter. */
export async function use(page: Page, selector: string, hands: Hands = 'pointer') {
  if (hands === 'pointer' || hands === 'quick') {
    const clicked = hands === 'quick' && (await page.evaluate(clickInReach, selector))
    if (!clicked) await page.click(selector)
  } else if (hands !== 'keyboard') await hands(selector)
  else {
    await page.waitForSelector(selector)
    await tabTo(page, selector)
    await untilUnlocked(page, selector)
    await page.keyboard.press('Enter')
  }
}

/** A guarded control that has just changed ignores input for a moment. A click waits by itself. */
export function untilUnlocked(page: Page, selector: string) {
  return page.waitForFunction((wanted) => {
    const control = document.querySelector(wanted)
    return !control || getComputedStyle(control).pointerEvents !== 'none'
  }, selector)
}
