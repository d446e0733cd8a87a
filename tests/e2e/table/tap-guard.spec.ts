import type { Locator, Page } from '@playwright/test'
import { randomOf } from '../../engine/seeded'
import { Guest } from '../../main/client'
import { playFamily } from '../family/flow'
import { offerFrom, takeSide } from '../family/seat'
import { untilFirstTurn } from '../prohis/flow'
import { dealAmongRivals, test } from '../prohis/rivals'
import { addBots, atTable, button, hostTable, sit, start } from '../support/actions'
import { SIZES } from '../support/browser'
import { extrasTable } from '../support/extras'
import { expect } from '../support/fixtures'

const CARLA = 2

/** Stops the clock that the guard goes by, so that a slow machine still taps "at once". */
async function stopTime(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 })
  return (ms: number) =>
    page.evaluate((by) => document.getAnimations().forEach((it) => (it.currentTime += by)), ms)
}

/** Waits until the control takes taps, and gives its middle. Each click there has a `detail` of 1. */
async function aimAt(control: Locator): Promise<[number, number]> {
  await control.hover()
  const { x, y, width, height } = await control.boundingBox()
  return [x + width / 2, y + height / 2]
}

/** Carla, on a phone, is the last to vote on a Split that two rivals have carried. */
async function lastVoter(room) {
  const rivals = await extrasTable(room.host, 'family', 'Anna', 'Bruno')
  const page = await room.guest()
  await sit(page, 'Carla')
  await rivals[0].exchange({ type: 'start' })
  await atTable(page)

  const random = randomOf(1)
  const planned = {
    callVote: { type: 'callVote', order: [0, 1, CARLA] },
    vote: { type: 'vote', side: 'for', officials: [], spend: 0 },
  }
  let voting = false
  async function playRivals() {
    while (!voting) {
      for (const rival of rivals) {
        await rival.exchange()
        const { game, view } = rival
        if (!rival.isAwaited) continue
        const bot = game.bots.random({ seat: view.seat, random })
        await rival.play(planned[view.prompt.kind] ?? bot.decide(view))
      }
    }
  }
  const until = ({ stage }) => (voting = stage === 'vote')
  await Promise.all([playFamily([page], { until }), playRivals()])
  return { page, rivals }
}

/** Anna asks $1M for peace, and Bruno $40M. Carla, with all their cash, can pay both. */
async function twoOffers(room) {
  const { page, rivals } = await lastVoter(room)
  for (const [promiser, sum] of [1, 40].entries()) {
    const rival = rivals[promiser]
    await rival.exchange()
    await rival.play({ type: 'give', to: CARLA, sum: rival.view.cash[promiser] })
    const offer = { type: 'offer', payer: CARLA, promiser, promise: 'peace', sum }
    expect(await rival.play(offer)).toBeUndefined()
  }
  const accept = (from: number) => page.locator(offerFrom(from)).getByTestId('accept')
  await aimAt(accept(1))
  const point = await aimAt(accept(0))
  async function paid() {
    await expect(page.locator('[data-busy=true]')).toHaveCount(0)
    await rivals[0].exchange()
    return rivals[0].view.cash.slice(0, CARLA)
  }
  return { page, rivals, point, paid, wait: await stopTime(page) }
}

test('the last voter’s double tap casts the vote, and answers nothing else', async ({ room }) => {
  const { page, rivals } = await lastVoter(room)
  await takeSide(page, 'For')
  const point = await aimAt(page.getByTestId('confirm'))
  const wait = await stopTime(page)
  const collecting = page.locator('[data-stage=playCards][data-asked][data-busy=false]')

  await page.mouse.click(...point)
  await expect(collecting).toBeVisible()
  await page.mouse.click(...point)
  await expect(collecting).toBeVisible()
  await rivals[0].exchange()
  expect(rivals[0].view.awaited).toContain(CARLA)

  await wait(500)
  await page.mouse.click(...point)
  await rivals[0].until(({ view }) => !view.awaited.includes(CARLA))
})

test('an offer that slides under the finger is not accepted', async ({ room }) => {
  const { page, rivals, point, paid, wait } = await twoOffers(room)
  const { id } = rivals[0].view.offers[0]
  await rivals[0].play({ type: 'withdraw', to: CARLA, offer: id })
  await expect(page.locator(offerFrom(0))).toHaveCount(0)
  await page.mouse.click(...point)
  expect(await paid()).toEqual([0, 0])

  // Nor by a finger that came down too early, however long it stays.
  await page.mouse.down()
  await wait(500)
  await page.mouse.up()
  expect(await paid()).toEqual([0, 0])

  await page.mouse.click(...point)
  await expect.poll(paid).toEqual([0, 40])
})

test('two taps on Accept, 450 ms apart, accept one offer', async ({ room }) => {
  const { page, point, paid, wait } = await twoOffers(room)
  await page.mouse.click(...point)
  await expect(page.locator(offerFrom(0))).toHaveCount(0)
  await wait(450)
  await page.mouse.click(...point)
  expect(await paid()).toEqual([1, 0])
})

test('a double click on “Give the seat” gives one seat', async ({ room, host }) => {
  const owner = await room.owner()
  await hostTable(owner, 'prohis', 'Anna')
  await addBots(owner, 2)
  await start(owner)
  const askers = []
  for (const [index, name] of ['Bruno', 'Carla'].entries()) {
    askers.push(await Guest.join(host.port))
    expect(await askers[index].ask({ type: 'askSeat', seat: index + 1, name })).toBeUndefined()
  }

  await expect(owner.locator('.notice-card')).toContainText('Bruno')
  const point = await aimAt(button(owner, 'Give the seat'))
  const wait = await stopTime(owner)
  await owner.mouse.click(...point)
  await expect(owner.locator('.notice-card')).toContainText('Carla')
  await owner.mouse.click(...point)
  await wait(1000)
  await Promise.all(askers.map((asker) => asker.exchange()))
  expect(askers.map(({ table }) => table.you.seat)).toEqual([1, null])

  await button(owner, 'Give the seat').click()
  await askers[1].until(({ table }) => table.you.seat === 2)
})

test('deliberate play waits for nothing: pick, confirm, pick, confirm', async ({ room }) => {
  const page = await room.owner(SIZES.phone)
  const [bruno] = await dealAmongRivals(room, page)
  await untilFirstTurn(page)
  await stopTime(page)
  const draws = () => bruno.log.filter(({ type, seat }) => type === 'took' && seat === 0).length

  for (const count of [1, 2]) {
    for (const control of ['[data-pick=draw-0]', '[data-testid=confirm]']) {
      const { x, y, width, height } = await page.locator(control).boundingBox()
      await page.mouse.click(x + width / 2, y + height / 2)
    }
    await bruno.until(() => draws() === count)
    await expect(page.locator('[data-pick=draw-0][aria-pressed=true]')).toHaveCount(0)
  }
  expect(draws()).toBe(2)
})
