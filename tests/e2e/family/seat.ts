import { expect, type Page } from '@playwright/test'
import { tabTo, use, type Hands } from '../support/hands'

// One seat at The Family's table, read from its page and played through its real controls.

export interface Sight {
  seat: number
  round: number
  stage: string
  chairman: number
  /** The id of the prompt that the table awaits from this seat. */
  asked: string | undefined
  /** A bot in the chair waits for this seat to finish talking. */
  talking: boolean
}

const BOARD = '[data-testid=family-board]'

export const board = (page: Page) => page.locator(BOARD)
export const id = (name: string) => `[data-testid=${name}]`

/** 'over' at the result screen, and null while something else covers the table. */
export function look(page: Page): Promise<Sight | 'over' | null> {
  return page.evaluate((selector) => {
    if (document.querySelector('[data-testid=result]')) return 'over'
    const root = document.querySelector(selector)
    if (!root) return null
    const { seat, round, stage, chairman, asked } = root.dataset
    return {
      seat: Number(seat),
      round: Number(round),
      stage,
      chairman: Number(chairman),
      asked,
      talking: document.querySelector('[data-testid=ready]:not([aria-disabled])') !== null,
    }
  }, BOARD)
}

export function shows(page: Page, selector: string) {
  return page.evaluate((wanted) => document.querySelector(wanted) !== null, selector)
}

/** Brings up a part of the plan. A large screen shows all three, and has no tabs. */
export async function openSection(page: Page, section: 'hire' | 'launder' | 'move', hands?: Hands) {
  const tab = `[data-section=${section}]`
  const isShown = (wanted) => document.querySelector(wanted).offsetWidth > 0
  if (await page.evaluate(isShown, tab)) await use(page, tab, hands)
}

export async function takeSide(page: Page, side: 'For' | 'Against', hands: Hands = 'pointer') {
  if (hands !== 'keyboard')
    return use(page, `${id('side')} label:nth-child(${side === 'For' ? 1 : 2}) input`, hands)
  await tabTo(page, `${id('side')} input:checked`)
  const wanted = page.locator(`${id('side')} input`).nth(side === 'For' ? 0 : 1)
  if (!(await wanted.isChecked()))
    await page.keyboard.press(side === 'For' ? 'ArrowLeft' : 'ArrowRight')
}

/** Sends a move, goes on through any warning, and waits for the host's answer. */
export async function send(page: Page, control = 'confirm', hands: Hands = 'pointer') {
  await use(page, id(control), hands)
  const answered = (selector) => {
    if (document.querySelector('[data-testid=insist]')) return 'warned'
    return !document.querySelector(`${selector}[data-busy=true]`)
  }
  const outcome = await page.waitForFunction(answered, BOARD)
  if ((await outcome.jsonValue()) === 'warned') await send(page, 'insist', hands)
}

/** Up to its price. `deal` is as in `buy.voteFor`, `sell.peace`, `truce` or `gift`. */
export async function draftDeal(page: Page, rival: number, deal: string, hands: Hands = 'pointer') {
  await use(page, id('deal'), hands)
  await use(page, `[data-deal="${deal}"][data-rival="${rival}"]`, hands)
}

export const offerFrom = (seat: number) => `[data-offer="${seat}"]`

export async function expectFigure(
  page: Page,
  seat: number,
  figure: 'cash' | 'laundered',
  sum: number,
) {
  await expect(page.locator(`[data-plate="${seat}"] ${id(figure)}`)).toHaveText(`$${sum}M`)
}
