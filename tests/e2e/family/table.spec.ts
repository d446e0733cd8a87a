import type { Locator, Page } from '@playwright/test'
import { randomOf } from '../../engine/seeded'
import { atTable, button, sit, start } from '../support/actions'
import { SIZES } from '../support/browser'
import { extrasTable } from '../support/extras'
import { expect, test } from '../support/fixtures'
import { use } from '../support/hands'
import { playFamily } from './flow'
import { draftDeal, expectFigure, id, look, offerFrom, send, takeSide, type Sight } from './seat'

const spot = (page: Page, place: string) => page.locator(`[data-spot=${place}]`)
const lit = (page: Page) =>
  page.locator('[data-lit]').evaluateAll((all) => all.map(({ dataset }) => dataset.spot))

async function drag(page: Page, from: Locator, to: Locator, onTheWay = async () => {}) {
  await from.hover()
  await page.mouse.down()
  await to.hover()
  await onTheWay()
  await page.mouse.up()
}

/** Plays on until someone is asked this. Gives their seat first, and then the others clockwise. */
async function whoIsAsked(pages: Page[], stage: string) {
  let first = 0
  await playFamily(pages, { until: (sight) => ((first = sight.seat), sight.stage === stage) })
  return pages.map((_, step) => (first + step) % pages.length)
}

test('a round by hand: dragging, haggling, a broken word, and a turn as a draft', async ({
  room,
}) => {
  test.slow()
  const sizes = [SIZES.desktop, SIZES.desktop, SIZES.desktop]
  const pages = await room.lobby({ game: 'family', names: ['Anna', 'Bruno', 'Carla'], sizes })
  await start(...pages)
  const [chair, left, right] = await whoIsAsked(pages, 'station')
  const [chairman, neighbour] = [pages[chair], pages[left]]

  await test.step('a Lieutenant is dragged to an area, and the arrow keys walk the map', async () => {
    await drag(chairman, chairman.locator('.panel .grip').first(), spot(chairman, 'africa'))
    await expect(chairman.getByTestId('confirm')).toHaveText('Place in N. Africa')
    await spot(chairman, 'central').focus()
    await chairman.keyboard.press('ArrowUp')
    await chairman.keyboard.press('ArrowLeft')
    await chairman.keyboard.press('Enter')
    await expect(chairman.getByTestId('confirm')).toHaveText('Place in Britain')
    await expect(spot(neighbour, 'britain').locator('[data-pieces]')).toHaveCount(0)
  })

  await test.step('cards are dragged to faces', async () => {
    await whoIsAsked(pages, 'propose')
    await chairman.getByTestId('confirm').click({ force: true })
    await expect(chairman.getByRole('tooltip')).toHaveText(
      'A Split is between exactly two players.',
    )
    for (const [card, seat] of [chair, left, left].entries())
      await drag(
        chairman,
        chairman.locator('[data-card]').nth(card),
        chairman.locator(`[data-face="${seat}"]`),
      )
    await expect(chairman.locator(`[data-face="${left}"] .card-face`)).toHaveCount(2)
    await send(chairman)
  })

  await test.step('an offer is withdrawn, declined, countered and accepted', async () => {
    for (const [page, answer] of [
      [chairman, 'withdraw'],
      [neighbour, 'decline'],
      [neighbour, 'counter'],
    ] as const) {
      for (const party of [chairman, neighbour])
        await expect(party.locator(offerFrom(chair))).toHaveCount(0)
      await draftDeal(chairman, left, 'buy.voteFor')
      await send(chairman, 'send')
      await expect(neighbour.locator(offerFrom(chair))).toContainText(
        'offers you $2M if you vote for',
      )
      await expect(pages[right].locator(offerFrom(chair))).toHaveCount(0)
      await use(page, id(answer))
    }
    await neighbour.getByRole('slider', { name: 'Another sum' }).fill('5')
    await send(neighbour, 'send')
    await expect(chairman.locator(offerFrom(left))).toContainText('asks you for $5M to vote for')
    await send(chairman, 'accept')
    await expectFigure(pages[right], chair, 'cash', 10)
    await expectFigure(pages[right], left, 'cash', 20)
  })

  await test.step('a gift moves at once', async () => {
    await draftDeal(pages[right], chair, 'gift')
    await send(pages[right], 'send')
    await expectFigure(chairman, chair, 'cash', 12)
  })

  await test.step('breaking a promise takes a second thought, and goes on the record', async () => {
    await send(chairman)
    await expect(neighbour.getByTestId('at-stake')).toContainText('to vote for the Split')
    await takeSide(neighbour, 'Against')
    await use(neighbour, id('confirm'))
    await button(neighbour.getByRole('dialog', { name: 'Break your word?' }), 'Go back').click()
    expect(((await look(neighbour)) as Sight).asked).toBeDefined()
    await send(neighbour)
    await expect(chairman.locator(`[data-plate="${left}"] ${id('broken')}`)).toHaveText(/ 1\s*$/)
  })

  await test.step('a piece lights up its targets, and moves only when confirmed', async () => {
    const [mover, watcher] = (await whoIsAsked(pages, 'turn')).map((seat) => pages[seat])
    const lieutenant = spot(mover, 'italy').locator('[data-movable]')
    await drag(mover, lieutenant, spot(mover, 'central'), async () =>
      expect(await lit(mover)).toEqual(['committee', 'central']),
    )
    await drag(
      mover,
      spot(mover, 'committee').locator('[data-movable]').first(),
      spot(mover, 'africa'),
    )
    await expect(mover.getByTestId('move-help')).toHaveText('Boss: now tap a lit place.')
    await spot(mover, 'west').click()
    await expect(mover.getByTestId('planned-move')).toHaveText(['W. Europe', 'C. Europe'])
    await expect(spot(watcher, 'west').locator('[data-pieces]')).toHaveCount(0)

    await send(mover, 'end-turn')
    await expect(spot(watcher, 'west').locator('[data-pieces]')).toHaveCount(1)
    await spot(watcher, 'west').click()
    await expect(watcher.getByRole('tooltip')).toContainText('the Boss: strength 3, earning $6M')
  })
})

test('an attack’s target is tapped on the map', async ({ room, host }) => {
  const extras = await extrasTable(host, 'family', 'Anna', 'Bruno')
  const page = await room.guest()
  await sit(page, 'Carla')
  await extras[0].exchange({ type: 'start' })
  await atTable(page)

  // Each rival has one Lieutenant in Italy, as Carla has, and then does nothing.
  async function idle() {
    for (const extra of extras) {
      await extra.exchange()
      if (!extra.isAwaited) continue
      const { game, view } = extra
      const placed = view.pieces.some((p) => p.owner === view.seat && p.place === 'italy')
      const station = placed ? { type: 'stopStationing' } : { type: 'station', area: 'italy' }
      const planned = { station, turn: { type: 'endTurn' } }[view.prompt.kind]
      await extra.play(planned ?? game.bots.random({ seat: view.seat, random }).decide(view))
    }
  }
  const random = randomOf(1)
  let onTurn = false
  await Promise.all([
    playFamily([page], { until: ({ stage }) => (onTurn = stage === 'turn') }),
    (async () => {
      while (!onTurn) await idle()
    })(),
  ])

  await spot(page, 'committee').locator('[data-movable]').first().click()
  await spot(page, 'italy').click()
  await send(page, 'to-attack')
  await expect(page.locator('[data-strike=attack]')).toHaveCount(2)
  await spot(page, 'italy').click()
  await expect(page.locator('[data-strike=attack][aria-pressed=true]')).toHaveCount(1)
  await expect(page.getByTestId('toll')).toContainText('loses a Lieutenant. You lose a Lieutenant.')
  await send(page)
  const { area, strength, rivalStrength } = await extras[0].until(({ log }) =>
    log.find(({ type }) => type === 'attacked'),
  )
  expect({ area, strength, rivalStrength }).toEqual({
    area: 'italy',
    strength: 5,
    rivalStrength: 2,
  })
})
