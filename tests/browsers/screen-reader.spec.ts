import { writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { playFamily } from '../e2e/family/flow'
import { playProhis } from '../e2e/prohis/flow'
import { sit } from '../e2e/support/actions'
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

/** Orca ignores live regions while it takes a new page in, so this keeps trying one. */
async function untilOrcaListens(page: Page, spoken: () => string[]) {
  const probe = await page.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement('p'), { ariaLive: 'polite' })),
  )
  await expect(async () => {
    await probe.evaluate((region) => (region.textContent = `Probe ${Math.random()}`))
    await expect.poll(() => spoken().at(-1), { timeout: 2000 }).toContain('Probe')
  }).toPass({ timeout: 120_000 })
  await probe.evaluate((region) => region.remove())
}

/** Works a control without moving the focus, since that makes Orca drop what it has yet to say. */
async function press(page: Page, selector: string) {
  await page.waitForSelector(`${selector}:not([aria-disabled])`)
  await untilUnlocked(page, selector)
  await page
    .locator(selector)
    .first()
    .evaluate((control) => control.click())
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
    await untilOrcaListens(page, spoken)
    await page.evaluate(recordAnnouncements)
    const announced = (): Promise<string[]> => page.evaluate(() => window.announced)

    async function expectAllSpoken() {
      await expect(async () => {
        const lines = await announced()
        expect(spoken().filter((line) => lines.includes(line))).toEqual(lines)
      }).toPass({ timeout: 60_000 })
    }
    const hands = (selector: string) => expectAllSpoken().then(() => press(page, selector))

    const addBot = { type: 'addBot', level: 'easy' }
    await owner.exchange(addBot, addBot, { type: 'start' })
    await expect.poll(announced, { timeout: 60_000 }).not.toEqual([])
    await expectAllSpoken()
    // This button stays for the whole of Prohis, and a keyboard's focus mostly rests on it.
    if (game === 'prohis') {
      const heard = spoken().length
      await page.getByTestId('confirm').focus()
      await expect.poll(() => spoken().slice(heard).join(), { timeout: 60_000 }).toContain('button')
    }
    await play([page], { hands, until: ({ phase, stage }) => (phase ?? stage) === 'turn' })
    await expect.poll(async () => (await announced()).join()).toMatch(turn)
    await expectAllSpoken()

    await hands('[data-coach=hint]')
    const advice = await page.getByTestId('advice').textContent({ timeout: 60_000 })
    await expect.poll(async () => (await announced()).join()).toContain(advice)
    await expectAllSpoken()
    expect(spoken().filter((line) => line.includes(advice))).toHaveLength(1)

    if (WHOLE_GAMES) {
      await play([page], { hands })
      await expect.poll(async () => (await announced()).join()).toContain('The game is over.')
      await expectAllSpoken()
    }
    writeFileSync(test.info().outputPath('speech.txt'), spoken().join('\n'))
    expect(spoken().filter((line) => /Nothing (can be sent|is asked)/.test(line))).toEqual([])
    await page.context().close()
  })
}
