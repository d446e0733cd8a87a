import type { Page } from '@playwright/test'
import { playFamily } from '../e2e/family/flow'
import { playProhis } from '../e2e/prohis/flow'
import { button, sit } from '../e2e/support/actions'
import { openDevice } from '../e2e/support/browser'
import { extrasTable } from '../e2e/support/extras'
import { expect, test } from '../e2e/support/fixtures'
import { untilUnlocked } from '../e2e/support/hands'
import { requireLinuxTool, whyNotInstalled } from '../required-tools'
import { DesktopSession, SESSION_PROGRAMS } from './drivers/desktop-session'
import { openWithOrca, ORCA_PROGRAMS, whyOrcaIsBusy } from './drivers/orca'

/** A whole game takes minutes, so as a rule this stops at the player's first turn. */
const WHOLE_GAMES = Boolean(process.env.WHOLE_GAMES)

const GAMES = {
  prohis: { options: {}, play: playProhis, turn: /Your turn/ },
  family: { options: { rounds: 6 }, play: playFamily, turn: /your turn/i },
}

let session: DesktopSession | undefined
let orca: Awaited<ReturnType<typeof openWithOrca>> | undefined

test.beforeAll(async () => {
  requireLinuxTool(test.skip, whyNotInstalled(...ORCA_PROGRAMS, ...SESSION_PROGRAMS))
  requireLinuxTool(test.skip, whyOrcaIsBusy())
  session = await DesktopSession.start()
  orca = await openWithOrca(session)
})

test.afterAll(async () => {
  await orca?.browser.close()
  await session?.stop()
})

function recordAnnouncements() {
  window.announced = []
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.dataset?.testid !== 'announcements') continue
      announced.push(...[...addedNodes].map(({ textContent }) => textContent).filter(Boolean))
    }
  }).observe(document.body, { childList: true, subtree: true })
}

async function press(page: Page, selector: string) {
  await page.locator(selector).first().focus()
  await untilUnlocked(page, selector)
  await page.keyboard.press('Space')
}

for (const [game, { options, play, turn }] of Object.entries(GAMES)) {
  test(`Orca reads ${game} out in order, and each line once`, async ({ room, host }) => {
    test.setTimeout(WHOLE_GAMES ? 1_800_000 : 300_000)
    const [owner] = await extrasTable(host, game, 'Owner')
    await owner.exchange({ type: 'stand' }, { type: 'configure', options })
    const earlier = orca.spoken().length
    const spoken = () => orca.spoken().slice(earlier)
    const page = await openDevice(orca.browser, room.url, room.faults)
    await sit(page, 'Carla')
    // Orca has found the page.
    await expect.poll(() => spoken().join(), { timeout: 60_000 }).toContain('Backroom')
    await page.evaluate(recordAnnouncements)
    const announced = (): Promise<string[]> => page.evaluate(() => window.announced)

    async function expectAllSpoken() {
      await expect(async () => {
        const lines = await announced()
        expect(spoken().filter((line) => lines.includes(line))).toEqual(lines)
      }).toPass({ timeout: 60_000 })
    }
    async function hands(selector: string) {
      await expectAllSpoken()
      await press(page, selector)
    }

    const addBot = { type: 'addBot', level: 'easy' }
    await owner.exchange(addBot, addBot, { type: 'start' })
    await play([page], { hands, until: ({ phase, stage }) => (phase ?? stage) === 'turn' })
    await expect.poll(async () => (await announced()).join()).toMatch(turn)
    await expectAllSpoken()

    await button(page, 'Hint').press('Space')
    const advice = await page.getByTestId('advice').textContent({ timeout: 60_000 })
    await expect.poll(async () => (await announced()).join()).toContain(advice)
    await expectAllSpoken()
    expect(spoken().filter((line) => line.includes(advice))).toHaveLength(1)

    if (WHOLE_GAMES) {
      await play([page], { hands })
      await expect.poll(async () => (await announced()).join()).toContain('The game is over.')
      await expectAllSpoken()
    }
    await test.info().attach('speech', { body: spoken().join('\n') })
    expect(spoken().filter((line) => /Nothing (can be sent|is asked)/.test(line))).toEqual([])
    await page.context().close()
  })
}
