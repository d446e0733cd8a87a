import type { Page } from '@playwright/test'
import { readGame } from '#main/saves/game-file'
import { atTable, button, gameBox, radio, start } from '../support/actions'
import { SIZES } from '../support/browser'
import { expectAccessible, expectFits, expectScoresAsSaved, latestSave } from '../support/checks'
import { expect, test } from '../support/fixtures'
import { use } from '../support/hands'
import { playFamily } from './flow'
import { id, openSection, send } from './seat'

const NAMES = ['Anna', 'Bruno', 'Carla']

async function inspect(page: Page, _moment: string) {
  await expectFits(page)
  await expectAccessible(page)
}

/** Whole on the screen, and not under anything else. */
async function expectInSight(page: Page, name: string) {
  const shown = page.locator(`${id(name)}:visible`)
  await expect(shown).toBeInViewport({ ratio: 0.99 })
  const isOnTop = await shown.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  })
  expect(isOnTop).toBe(true)
}

/** Plays on until someone is asked this. Gives their seat first, and then the others clockwise. */
async function whoIsAsked(pages: Page[], stage: string) {
  let first = 0
  const until = (sight) => ((first = sight.seat), sight.stage === stage)
  await playFamily(pages, { until, hands: 'quick' })
  return pages.map((_, step) => (first + step) % pages.length)
}

test('a game with a floated Split, a truce, a turn planned in advance and a last round', async ({
  room,
  host,
}) => {
  test.slow()
  const sizes = [SIZES.desktop, { width: 360, height: 640 }, SIZES.small]
  const pages = await room.lobby({ game: 'family', names: NAMES, sizes })
  await start(...pages)
  const [chair, left, right] = await whoIsAsked(pages, 'propose')
  const [chairman, voter] = [pages[chair], pages[left]]

  /** A whole deal in four taps: three by `from`, and one by `to`. */
  async function deal(from: number, to: number, topic: string, price: string, reads: string) {
    const page = pages[from]
    const staysInSight = async () => {
      if (topic === 'truce') return
      await expectInSight(page, 'split')
      if (topic === 'sell.voteFor') await expectInSight(page, 'tally')
    }
    await use(page, id('deal'))
    await staysInSight()
    await inspect(page, `topics ${topic}`)
    await use(page, `[data-deal="${topic}"][data-rival="${to}"]`)
    await staysInSight()
    await inspect(page, `price ${topic}`)
    await use(page, price)
    await expect(pages[to].locator('[data-offer]')).toContainText(reads)
    await inspect(pages[to], `offer ${topic}`)
    await send(pages[to], 'accept')
    await expect(page.locator('[data-offer]')).toHaveCount(0)
  }

  await test.step('a Split is floated, and a place in it is traded for a vote', async () => {
    for (const seat of [left, right]) await use(chairman, `[data-face="${seat}"]`)
    await send(chairman, 'float')
    await expect(voter.getByTestId('status')).toContainText('floats a Split')
    await expect(voter.getByTestId('split')).toContainText(NAMES[left])
    await inspect(voter, 'floated')
    const price = '[data-price="sell.voteFor"]'
    await deal(left, chair, 'buy.name', price, `You promise to name ${NAMES[left]} in the Split.`)
    await expect(chairman.locator(`[data-face="${left}"]`)).toContainText('promised to vote for')
  })

  await test.step('the Chairman is warned that another Split would void the vote', async () => {
    await use(chairman, '[data-card]:not(.given)')
    await use(chairman, `[data-face="${right}"]`)
    await expect(chairman.getByTestId('warning')).toContainText(`promised by ${NAMES[left]}`)
    await inspect(chairman, 'voids')
    await chairman.reload()
    await expect(chairman.getByTestId('confirm')).toContainText('Propose, and keep')
    await send(chairman)
    await send(chairman)
  })

  await test.step('a vote is sold at a likely price, and each ballot is one tap', async () => {
    await deal(right, chair, 'sell.voteFor', '[data-price="3"]', 'asks you for $3M to vote for')
    for (const seat of [left, right, chair]) {
      await expect(pages[seat].getByTestId('confirm')).toHaveText(/Cast \d+ for/)
      await expectInSight(pages[seat], 'tally')
      await inspect(pages[seat], 'ballot')
      await send(pages[seat])
    }
  })

  await test.step('a truce is agreed, and a turn is planned during a rival’s', async () => {
    const [mover, next] = await whoIsAsked(pages, 'turn')
    await deal(next, mover, 'truce', id('send'), 'offers you a truce')
    await openSection(pages[next], 'hire')
    await use(pages[next], '[data-hire=auditor]')
    await expect(pages[next].getByTestId('plan-ahead')).toBeVisible()
    await send(pages[mover], 'end-turn')
    await send(pages[next], 'end-turn')
  })

  await test.step('two of three call a last round, knowing when it would end', async () => {
    await whoIsAsked(pages, 'propose')
    await use(pages[2], id('round'))
    await expect(pages[2].getByTestId('likely-end')).toContainText(/ends at about \d+:\d\d/)
    await inspect(pages[2], 'clock')
    await send(pages[2], 'last-round')
    await button(pages[2].getByRole('dialog'), 'Close').click()
    await button(pages[0], 'Not now').click()
    await expect(pages[0].getByTestId('last-round-asked')).toHaveCount(0)
    await expect(pages[1].getByTestId('last-round-asked')).toContainText('stop after round 3')
    await inspect(pages[1], 'request')
    await send(pages[1], 'last-round')
    await expect(pages[0].getByTestId('round')).toContainText('Round 2 of 3')
  })

  await playFamily(pages, { hands: 'quick' })
  await expectScoresAsSaved(host.data, ...pages)
  const { view, events } = readGame(latestSave(host.data)).match.report('spectator')
  const told = (type: string) => events.filter((event) => event.type === type)
  expect(view.round).toBe(3)
  expect(told('hired')).toMatchObject([{ hireling: 'auditor' }])
  expect(told('judged').map(({ deal, kept }) => `${deal.promise} ${kept}`)).toEqual(
    ['name', 'voteFor', 'voteFor', 'peace', 'peace'].map((promise) => `${promise} true`),
  )
})

test('against bots: the length and house rules are offered, and a turn is one scene to skip', async ({
  room,
  host,
}) => {
  test.slow()
  const page = await room.owner({ width: 360, height: 640 })
  await button(gameBox(page, 'family'), 'Play against bots').click()
  await radio(page, 'Short: 6 rounds').click()
  for (const name of ['No shelter', 'Spent Rackets'])
    await page.getByRole('switch', { name }).click()
  await inspect(page, 'options')
  await button(page, 'Deal').click()
  await atTable(page)
  expect(readGame(latestSave(host.data)).header.options).toMatchObject({
    rounds: 6,
    noShelter: true,
    spentRackets: true,
  })

  // The page taps the scene itself, since a loaded machine may be slower than the scene is long.
  await page.evaluate(() => {
    new MutationObserver(async (_, observer) => {
      const summary = document.querySelector('[data-testid=turn-summary]')
      if (!summary) return
      observer.disconnect()
      const text = summary.textContent
      summary.click()
      await Promise.resolve()
      document.body.dataset.summary = summary.isConnected ? 'not skipped' : text
    }).observe(document.body, { childList: true, subtree: true })
  })
  await playFamily([page], { hands: 'quick', until: ({ round }) => round === 2 })
  await expect(page.locator('body')).toHaveAttribute('data-summary', /Hires|Launders|Moves|Attacks/)
})
