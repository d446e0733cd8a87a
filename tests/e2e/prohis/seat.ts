import { expect, type Page } from '@playwright/test'
import type { Card } from '#engine/games/prohis/cards'
import { use, type Hands } from '../support/hands'

// One seat at the Prohis table, read from its page and played through its real controls.

/** A button of the prompt (`option`), or a card or crate that has lit up (`pick`). */
export type Control = { option: string } | { pick: string }

export interface Sight {
  seat: number
  /** Whose turn it is. */
  turn: number
  phase: string
  /** The id of the prompt that the table awaits from this seat. */
  asked: string | undefined
  hand: Card[]
  display: Card[]
  deck: number
  /** What can be chosen now. */
  options: string[]
  picks: string[]
}

const BOARD = '[data-testid=prohis-board]'
const CONFIRM = '[data-testid=confirm]'

export const board = (page: Page) => page.locator(BOARD)

/** 'over' at the result screen, and null while something else covers the table. */
export function look(page: Page): Promise<Sight | 'over' | null> {
  return page.evaluate((selector) => {
    if (document.querySelector('[data-testid=result]')) return 'over'
    const root = document.querySelector(selector)
    if (!root) return null
    const all = (within) => [...root.querySelectorAll(within)].map(({ dataset }) => dataset)
    const { seat, turn, phase, asked } = root.dataset
    return {
      seat: Number(seat),
      turn: Number(turn),
      phase,
      asked,
      hand: all('.hand [data-card]').flatMap(({ card, count }) => Array(Number(count)).fill(card)),
      display: all('.market [data-card]').map(({ card }) => card),
      deck: Number(all('.deck')[0].count),
      options: all('[data-option]:not([aria-disabled])').map(({ option }) => option),
      picks: all('[data-pick]').map(({ pick }) => pick),
    }
  }, BOARD)
}

/** Waits until the table awaits this seat. */
export async function asked(page: Page) {
  await page.locator(`${BOARD}[data-asked]`).waitFor()
  return (await look(page)) as Sight
}

async function useAndKeepFocus(page: Page, selector: string, hands: Hands) {
  await use(page, selector, hands)
  if (hands !== 'keyboard') return
  const lost = await page.evaluate(() => document.activeElement === document.body)
  expect(lost && (await board(page).count()) > 0, `focus lost after ${selector}`).toBe(false)
}

/** Makes a draft, and sends nothing. */
export async function draft(page: Page, controls: Control[], hands: Hands = 'pointer') {
  for (const control of controls) {
    const [[kind, name]] = Object.entries(control)
    await useAndKeepFocus(page, `[data-${kind}="${name}"]`, hands)
  }
}

/** Sends the draft, and waits until the host has closed that question for this seat. */
export async function confirm(page: Page, question: Sight['asked'], hands: Hands = 'pointer') {
  await useAndKeepFocus(page, CONFIRM, hands)
  if (question)
    await page.waitForFunction(
      (open) => !document.querySelector(open),
      `[data-asked="${question}"]`,
    )
}
