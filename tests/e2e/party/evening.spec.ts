import type { Page } from '@playwright/test'
import { Guest } from '../../main/client'
import { playProhis } from '../prohis/flow'
import { button, hostTable, openMenu, seats } from '../support/actions'
import { setPace, sit, turnOn } from '../support/actions'
import { scoresOnScreen } from '../support/checks'
import { expect, test } from '../support/fixtures'
import { closeDialog, eveningDialog, joinQueue, openEvening } from './actions'
import { standingsOn, tableCard } from './actions'

const NAMES = ['Anna', 'Bruno', 'Carla', 'Dino', 'Elsa', 'Franco', 'Gina', 'Ivo', 'Lia']

/** The names in each table's seats, bots too, as the owner's dialog lists them. */
async function seating(owner: Page) {
  const names = (number) => tableCard(owner, number).locator('.player-name')
  for (const number of [1, 2]) await expect(names(number)).toHaveCount(5)
  return [await names(1).allTextContents(), await names(2).allTextContents()]
}

const peopleAmong = (names: string[]) => names.filter((name) => NAMES.includes(name))

/** Sends an owner's commands from a socket, where no page of the test is at that table to do it. */
async function asOwner({ port, key }, ...commands: object[]) {
  const remote = await Guest.join(port, { key })
  for (const command of commands) expect(await remote.ask(command)).toBeUndefined()
  await remote.close()
}

/** By the rules of the evening: the percentage of rivals beaten, with a tie as half. */
function pointsFor(place: number, places: number[]) {
  const beaten = places.reduce((sum, other) => sum + (Math.sign(other - place) + 1) / 2, -0.5)
  return Math.round((100 * beaten) / (places.length - 1))
}

async function placesOnScreen(page: Page) {
  const places = []
  for (const seat of (await scoresOnScreen(page)).keys()) {
    const row = page
      .getByRole('button')
      .filter({ has: page.locator(`.score[data-seat="${seat}"]`) })
    places.push(Number(await row.locator('.place').textContent()))
  }
  return places
}

test('nine people and a television play an evening over two tables', async ({ room, host }) => {
  test.slow()
  const owner = await room.owner()
  const pages: Record<string, Page> = { Anna: owner }
  const points = Object.fromEntries(NAMES.map((name) => [name, 0]))
  let television: Page
  let tables: string[][]

  async function expectSeated() {
    for (const [index, names] of tables.entries()) {
      for (const name of peopleAmong(names)) {
        await expect(pages[name].getByText(`You are at table ${index + 1}.`)).toBeVisible()
        await expect(seats(pages[name]).locator('.player-name')).toHaveText(names)
      }
    }
  }

  async function playTable(names: string[], index: number) {
    const people = peopleAmong(names)
    const seated = people.map((name) => pages[name])
    for (const name of people) {
      const seat = String(names.indexOf(name))
      await expect(pages[name].getByTestId('table')).toHaveAttribute('data-seat', seat)
    }
    let moves = 0
    await playProhis(seated, { hands: 'quick', until: () => moves++ === 3 })

    // Nine pages drawing whole games would take minutes, so bots finish them while most phones sleep.
    const awake = people.includes('Anna') ? 'Anna' : people[0]
    const asleep = people.filter((name) => name !== awake)
    for (const name of asleep) await pages[name].goto('about:blank')
    const menu = await openMenu(pages[awake])
    await expect(menu.getByText('Away', { exact: true })).toHaveCount(asleep.length)
    await button(menu.getByRole('group', { name: awake }), 'Let a bot play').click()
    await expect(menu.getByText('A bot stands in', { exact: true })).toBeVisible()
    await closeDialog(pages[awake])
    const standIn = { type: 'standIn', table: index + 1, level: 'easy' }
    await asOwner(host, ...asleep.map((name) => ({ ...standIn, seat: names.indexOf(name) })))
    await pages[awake].getByTestId('result').waitFor({ timeout: 180_000 })
    for (const name of asleep) await pages[name].goto(room.url)

    const places = await placesOnScreen(seated[0])
    for (const name of people) points[name] += pointsFor(places[names.indexOf(name)], places)
  }

  async function expectStandings(page: Page, games: number) {
    const expected = NAMES.map((name) => [name, games, points[name]])
    await expect.poll(async () => (await standingsOn(page)).sort()).toEqual(expected)
    const ranked = await standingsOn(page)
    expect(ranked.map((row) => row[2])).toEqual(Object.values(points).sort((a, b) => b - a))
    return ranked.map(([name]) => name as string)
  }

  await test.step('six sit down, and three join the queue', async () => {
    await hostTable(owner, 'prohis', 'Anna')
    await setPace(owner, 'Instant')
    television = await room.bigScreen()
    for (const [index, name] of NAMES.slice(1).entries()) {
      pages[name] = await room.guest()
      await (index < 5 ? sit : joinQueue)(pages[name], name)
    }
    await expect(pages.Lia.getByText('You are number 3 in the queue.')).toBeVisible()
    await expect(owner.getByText('3 people are waiting for a seat.')).toBeVisible()
    await turnOn(owner, 'Lock the table')
  })

  await test.step('one action deals them into two even tables, with a bot to fill', async () => {
    await button(owner, 'Open another table').click()
    await button(owner, 'Deal everyone into even tables').click()
    tables = await seating(owner)
    expect(tables.map((names) => peopleAmong(names).length).sort()).toEqual([4, 5])
    expect(peopleAmong(tables.flat()).sort()).toEqual(NAMES)
    await expectSeated()
  })

  await test.step('both tables play, into one score', async () => {
    // Lessons are short, and are scored like any other game.
    const lesson = { type: 'configure', options: { lesson: true } }
    await asOwner(host, { ...lesson, table: 1 }, { ...lesson, table: 2 })
    await button(eveningDialog(owner), 'Start all tables').click()
    await Promise.all(tables.map(playTable))
    await button(owner, 'Next round').click()
    await expectStandings(owner, 1)
  })

  await test.step('a reshuffle seats the leaders together', async () => {
    await button(owner, 'Reshuffle by the standings').click()
    await expect(tableCard(owner, 1)).toContainText('not started')
    tables = await seating(owner)
    const [top, bottom] = tables.map((names) => peopleAmong(names).map((name) => points[name]))
    expect(Math.min(...top)).toBeGreaterThanOrEqual(Math.max(...bottom))
    await expectSeated()
  })

  await test.step('the host is killed, and the evening comes back as it stood', async () => {
    await host.kill()
    await host.start()
    await expect(pages.Lia.getByText('No table yet')).toBeVisible()
    await owner.goto(host.link)
    await expect(owner.getByTestId('open-game')).toContainText('An evening for 9')
    await button(owner.getByTestId('open-game'), 'Resume').click()
    await expectSeated()
    await television.reload()
    await openEvening(owner)
    await expectStandings(owner, 1)
  })

  await test.step('after a second game, every device shows the podium', async () => {
    await button(eveningDialog(owner), 'Start all tables').click()
    await Promise.all(tables.map(playTable))
    await button(await openEvening(owner), 'End the evening').click()
    await expect(owner.getByTestId('podium')).toBeVisible()
    const [winner] = await expectStandings(owner, 2)
    for (const page of [...Object.values(pages), television]) {
      await expect(page.getByTestId('podium').getByRole('listitem').first()).toContainText(winner)
    }
  })

  await test.step('the home screen keeps the evening', async () => {
    await button(owner, 'Home').click()
    await expect(owner.getByTestId('evening')).toContainText('2 tables · Won by')
    await button(owner.getByTestId('evening'), 'Standings').click()
    await expectStandings(owner, 2)
  })
})
