import type { Page } from '@playwright/test'
import { EVEN_TEMPER } from '#engine/core/bot'
import { randomOf } from '../engine/seeded'
import { Desk, Guest } from '../main/client'
import type { HostProcess } from '../main/host-process'
import { atTable, button, gameBox, giveName, hostTable, seats, sit, watch } from './support/actions'
import { SIZES } from './support/browser'
import { editFrames } from './support/cable'
import { expectAccessible } from './support/checks'
import { extrasTable, playExtras } from './support/extras'
import { expect, test } from './support/fixtures'
import { stopClock, takeClock } from './table/clock'

/** Plays the page's seat to the end over a socket, as well as a bot of this level, and says if it won. */
async function finishGame(page: Page, host: HostProcess, level: string, number: number) {
  await atTable(page)
  const desk = await Desk.open(host.port, host.key)
  const ticket = () => desk.desk.profile.tickets.find(({ table }) => table === desk.desk.table.id)
  await desk.until(ticket)
  const player = await Guest.join(host.port, { key: host.key, token: ticket().tokens[0] })
  await player.ask({ type: 'configure', pace: 'instant' })
  const setup = { seat: 0, seats: player.table.players.length, temperament: EVEN_TEMPER }
  const bot = player.game.bots[level]({ ...setup, random: randomOf(number) })
  for (let heard = 0; ;) {
    await player.until(({ isAwaited, view }) => isAwaited || view.result)
    if (player.view.result) break
    for (; heard < player.log.length; heard++) bot.observe?.(player.log[heard])
    await player.play(bot.decide(player.view))
  }
  await Promise.all([player.close(), desk.close()])
  await page.reload()
  return player.view.result.places[0] === 1
}

test('the ladder offers a retry after a loss and the next table after a win, and remembers it', async ({
  room,
  host,
}) => {
  const home = await room.owner()
  await giveName(home, 'Anna')
  await button(gameBox(home, 'prohis'), 'Ladder').click()
  await expect(button(home, /The Roadhouse/)).toBeDisabled()
  await button(home, 'Play The County Line').click()
  const verdict = home.getByTestId('ladder-result')

  let games = 0
  while (!(await finishGame(home, host, games === 0 ? 'random' : 'normal', ++games))) {
    await expect(verdict).toContainText('Table 1 of 8 still stands')
    await button(verdict, 'Try again').click()
    await expect(verdict).toBeHidden()
  }
  expect(games).toBeGreaterThan(1)
  await expect(verdict).toContainText('Table 1 of 8 beaten')
  await button(verdict, 'Next: The Roadhouse').click()
  await expect(home.locator('[data-seat-badge]')).toContainText(['Dolly', 'Knuckles', 'Big Sal'])

  const later = await room.owner()
  await expect(button(gameBox(later, 'prohis'), 'Ladder 1/8')).toBeVisible()
  await expect(button(gameBox(later, 'family'), 'Ladder')).toBeVisible()
})

test('a character is chosen by its card, which a guest can read too', async ({ room }) => {
  const owner = await room.owner()
  await hostTable(owner, 'family', 'Anna')
  await button(owner, 'Choose a character').click()
  await button(owner, /^Doc/).click()
  await seats(owner).filter({ hasText: 'Doc' }).getByRole('button').click()
  await expect(owner.getByText('Never breaks a promise for profit')).toBeVisible()
  await button(owner, 'Change character').click()
  await expect(button(owner.getByRole('dialog'), /^Doc/)).toBeDisabled()
  await button(owner, /^The Widow/).click()
  await expect(owner.getByRole('group', { name: /The Widow.*seat/ })).toBeVisible()

  const phone = await room.guest(SIZES.phone)
  await sit(phone, 'Bruno')
  await seats(phone).filter({ hasText: 'The Widow' }).getByRole('button').click()
  await expect(phone.getByText('Breaks a promise when it pays')).toBeVisible()
  await expect(button(phone, 'Change character')).toBeHidden()
})

test('a bot’s boast waits for the finale, and a person’s line does not', async ({ room, host }) => {
  const extras = await extrasTable(host, 'prohis', 'Anna', 'Bruno', 'Carla')
  const page = await room.guest(SIZES.desktop)
  await takeClock(page)
  // Real bots would play at reading speed, so a person's line is passed off as one of theirs.
  await editFrames(page, ({ line }) => {
    if (line?.words.text === 'boast') line.words = { persona: 'doc', cue: 'gloat', line: 0 }
  })
  await watch(page, 'Wanda')
  await extras[0].exchange({ type: 'configure', pace: 'relaxed' }, { type: 'start' })
  await atTable(page)
  await stopClock(page)
  await playExtras(extras)
  await extras[0].exchange({ type: 'say', text: 'boast' }, { type: 'say', text: 'Good game' })
  const lines = page.getByTestId('chat').getByTestId('chat-text')
  await expect(lines).toHaveText(['Good game'])

  await expect(async () => {
    await page.clock.runFor(1000)
    expect(await page.getByTestId('finale').count()).toBe(1)
  }).toPass({ intervals: [0] })
  await page.clock.runFor(1000)
  await expect(page.locator('body')).not.toContainText('Just as I calculated.')
  await page.clock.runFor(15_000)
  await expect(lines).toHaveText(['Just as I calculated.', 'Good game'])
})

test('on a phone a bot’s pitch is on its offer, its answer in a bubble, and its feeling on its plate', async ({
  room,
  host,
}) => {
  const extras = await extrasTable(host, 'family', 'Big Sal', 'Carla')
  const [sal] = extras
  const phone = await room.guest(SIZES.small)
  await sit(phone, 'Bruno')
  const { tickets } = JSON.parse(await phone.evaluate(() => localStorage['backroom.profile']))
  const bruno = await Guest.join(host.port, { token: tickets[0].tokens[0] })
  await sal.ask({ type: 'start' })
  await playExtras([...extras, bruno], () => sal.view.stage === 'propose')
  await bruno.play({ type: 'give', to: 0, sum: 5 })
  await bruno.close()
  // A person plays Big Sal, so that the test decides what he offers and says.
  await editFrames(phone, ({ type, table, line }) => {
    if (type === 'table') table.players[0].portrait = 'sal'
    if (type === 'chat')
      line.words = { persona: 'sal', game: 'family', ...JSON.parse(line.words.text) }
  })
  const whisper = (why: object) => sal.ask({ type: 'say', text: JSON.stringify(why), to: 2 })
  await expect(phone.locator('[data-plate="0"]')).toContainText('Friendly towards you')
  await expect(phone.locator('[data-feeling]')).toHaveCount(1)

  await sal.play({ type: 'offer', payer: 2, promiser: 0, sum: 3, promise: 'peace' })
  await whisper({ reason: 'sellPeace', sum: 3 })
  await expect(phone.getByTestId('offer-line')).toContainText('$3M, and I eat elsewhere.')
  await expect(button(phone, 'Decline')).toBeInViewport({ ratio: 0.99 })
  await expect(phone.getByTestId('bubbles')).toBeEmpty()
  await expectAccessible(phone)

  await whisper({ reason: 'withdrawn' })
  await expect(phone.getByTestId('bubbles')).toContainText('That dish is off.')
})
