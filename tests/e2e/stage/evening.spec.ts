import type { Page } from '@playwright/test'
import { playFamily, PLOTS } from '../family/flow'
import { playProhis } from '../prohis/flow'
import { button, start, watch } from '../support/actions'
import { expectAccessible, expectScoresAsSaved } from '../support/checks'
import { expect, test } from '../support/fixtures'
import { expectNoScrolling, expectReadable } from './checks'

const PHONE = { width: 360, height: 640 }

for (const game of ['prohis', 'family'] as const) {
  test(`a television, three phones and a watcher get through ${game}`, async ({ room, host }) => {
    test.slow()
    const sizes = [PHONE, PHONE, PHONE]
    const phones = await room.lobby({ game, names: ['Anna', 'Bruno', 'Carla'], sizes })
    if (game === 'family') await phones[0].getByRole('radio', { name: /6/ }).click()
    const television = await room.bigScreen()
    await expect(television.getByTestId('lobby')).toBeVisible()
    const watcher = await room.guest(PHONE)
    await watch(watcher, 'Wanda')
    await expect(television.getByRole('status').getByText('Welcome, Wanda!')).toBeAttached()
    await expectReadable(television)
    await start(...phones)
    await expect(button(phones[1], 'Board')).toBeVisible()

    // She is sure that there is liquor, and that every Split passes.
    const seen = new Set<string>()
    async function lookAround(moment: string, phone: Page) {
      if (['offer', 'callVote'].includes(moment)) {
        const yes = watcher.locator('[data-guess=true]')
        await yes.click()
        await expect(yes).toHaveAttribute('aria-pressed', 'true')
        await expect(television.getByText('One guess is in.')).toBeAttached()
      }
      if (seen.has(moment)) return
      seen.add(moment)
      await expectNoScrolling(phone)
      await expectReadable(television)
      if (!['answer', 'vote', 'turn'].includes(moment)) return
      for (const page of [television, phone, watcher]) await expectAccessible(page)
    }
    async function expectPoints() {
      await expect(television.getByTestId('audience-scores')).toHaveText(/^Wanda[1-9]\d*$/)
      await expect(television.getByTestId('log')).toHaveCount(0)
    }

    if (game === 'prohis') {
      const onDraft = (phone, { phase }) => lookAround(phase, phone)
      await playProhis(phones, { hands: 'quick', onDraft, until: ({ deck }) => deck < 6 })
      await expectPoints()
      await playProhis(phones, { hands: 'quick' })
    } else {
      const until = ({ round }) => round === 4
      await playFamily(phones, { hands: 'quick', plots: PLOTS, observe: lookAround, until })
      await expectPoints()
      await playFamily(phones, { hands: 'quick' })
    }
    await expectScoresAsSaved(host.data, television, watcher, ...phones)
  })
}
