import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { PROTOCOL } from '#engine/protocol/version'
import { Guest } from '#tests/main/client'
import app from '../../package.json' with { type: 'json' }
import { board, draft, look } from './prohis/seat'
import { atTable, button, openMenu, sit, type GameId } from './support/actions'
import { SIZES } from './support/browser'
import { editFrames } from './support/cable'
import { latestSave, replayOf } from './support/checks'
import { extrasTable, playExtras } from './support/extras'
import { expect, test, type Room } from './support/fixtures'

const HOUR = 3_600_000

/** Carla's phone, in the third seat, with a decision pending. Its clock is the test's to move. */
async function awaitedPhone(room: Room, game: GameId, url = room.url) {
  const extras = await extrasTable(room.host, game, 'Anna', 'Bruno')
  const phone = await room.open(url, SIZES.phone)
  await phone.clock.install()
  await sit(phone, 'Carla')
  await extras[0].ask({ type: 'start' })
  await playExtras(extras)
  await phone.reload()
  await expectHerMove(phone)
  return { phone, anna: extras[0] }
}

async function expectHerMove(phone: Page) {
  await expect(phone.getByTestId('table')).toHaveAttribute('data-seat', '2')
  await expect(phone.getByTestId('status')).toHaveAttribute('data-mine', 'true')
}

const wake = (phone: Page) =>
  phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

for (const game of ['prohis', 'family'] as const) {
  test(`a phone that reloads or locks in ${game} is back at its decision`, async ({
    room,
    cable,
  }) => {
    const { phone } = await awaitedPhone(room, game, await cable.lay())
    const before = await phone.getByRole('main').ariaSnapshot()
    await phone.reload()
    await expect.poll(() => phone.getByRole('main').ariaSnapshot()).toBe(before)

    cable.cut()
    await phone.clock.pauseAt(Date.now() + HOUR)
    cable.mend()
    // Frames are encrypted. The game is the sixth, after offer, greeting, welcome, party and table.
    let frames = 0
    const rejoined = phone
      .waitForEvent('websocket')
      .then((socket) => socket.waitForEvent('framereceived', () => ++frames >= 6))
    await wake(phone)
    // The page's clock then stands still, so it gets no more than these two seconds.
    await phone.clock.runFor(2000)
    await rejoined
    await expect.poll(() => phone.getByRole('main').ariaSnapshot()).toBe(before)
  })
}

test('a link that dies unclosed is noticed, and a move made meanwhile counts once', async ({
  room,
  host,
  cable,
}) => {
  const { phone, anna } = await awaitedPhone(room, 'prohis', await cable.lay())
  const { options, asked } = await look(phone)
  const { moves } = replayOf(latestSave(host.data))
  const notice = phone.getByText('The link is down. Reconnecting…')

  await draft(phone, options.includes('wave') ? [{ option: 'wave' }] : [{ pick: 'draw-0' }])
  cable.cut()
  await phone.getByTestId('confirm').dblclick()
  await phone.clock.pauseAt(Date.now() + 5000)
  await phone.clock.runFor(10_000)
  await expect(notice).toBeVisible()

  cable.mend()
  await phone.clock.resume()
  await expect(board(phone)).not.toHaveAttribute('data-asked', asked)
  await expect(notice).toBeHidden()
  cable.bury()
  expect(replayOf(latestSave(host.data)).moves).toBe(moves + 1)
  await anna.exchange()
  expect(anna.table.players[2].away).toBe(false)
})

test('of two tabs the newer plays, even if the older slept through it', async ({ room, cable }) => {
  const { phone: older } = await awaitedPhone(room, 'prohis', await cable.lay())
  const newer = await older.context().newPage()
  await newer.goto(older.url())
  await expectHerMove(newer)
  await expect(older.getByRole('heading', { name: 'Moved to another tab' })).toBeVisible()

  cable.cut()
  cable.mend()
  await button(older, 'Play here instead').click()
  await expectHerMove(older)
  await wake(newer)
  await expect(button(newer, 'Play here instead')).toBeVisible()
  await expect(button(older, 'Play here instead')).toBeHidden()
})

test('a stale tab reloads once and keeps its seat, or else names both versions', async ({
  room,
}) => {
  const { phone } = await awaitedPhone(room, 'prohis')
  let loads = 0
  phone.on('request', (request) => request.isNavigationRequest() && loads++)
  const release = { version: '9.0.0', protocol: PROTOCOL }

  await editFrames(phone, (frame) => frame.type === 'greeting' && Object.assign(frame, release))
  await expectHerMove(phone)
  expect(loads, 'the test’s own reload, and the page’s').toBe(2)

  release.protocol++
  await phone.reload()
  await expect(phone.getByRole('alert')).toContainText(`9.0.0, and this is ${app.version}`)
  await expect(phone.getByRole('alert')).toContainText(`open ${room.url.slice(0, -1)} in a browser`)
  expect(loads).toBe(4)
})

test('an open page gives its token to no other host that takes the address', async ({
  room,
  host,
}) => {
  const { phone, anna } = await awaitedPhone(room, 'prohis')
  await host.kill()
  // The same party under another key, as an impostor with a copy of the save would have it.
  rmSync(join(host.data, 'profile.json'))
  await host.start('--port', String(host.port), '--resume')
  await expect(phone.getByRole('heading', { name: 'This is not the same host' })).toBeVisible()

  await Promise.all([phone.waitForEvent('load'), button(phone, 'Join as a newcomer').click()])
  const back = await Guest.join(host.port, { token: anna.token })
  await back.until(({ table }) => table.spectators.length > 0)
  expect(back.table.players[2].away).toBe(true)
  await back.close()
})

test('a screen that failed to load is fetched again', async ({ room, host }) => {
  const [anna] = await extrasTable(host, 'prohis', 'Anna', 'Bruno')
  const phone = await room.guest()
  await sit(phone, 'Carla')
  await anna.ask({ type: 'start' })
  await atTable(phone)

  const credits = async () => button(await openMenu(phone), 'Credits and licences').click()
  await phone.route(/CreditsDialog.*\.js/, (route) => route.abort())
  await Promise.all([phone.waitForEvent('load'), credits()])
  await phone.unrouteAll()
  await credits()
  await expect(phone.getByRole('dialog', { name: 'Credits and licences' })).toBeVisible()
  expect(room.faults.splice(0).join()).toContain('Failed to fetch')
})
