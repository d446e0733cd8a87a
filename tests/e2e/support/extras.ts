import type { Page } from '@playwright/test'
import { Desk, Guest } from '../../main/client'
import type { HostProcess } from '../../main/host-process'
import { randomOf } from '../../engine/seeded'
import type { GameId } from './actions'

// Players with a socket and no page, to fill the seats that a test is not looking at.

export async function seatExtra(host: HostProcess, name: string, key?: string) {
  const extra = await Guest.join(host.port, { key })
  await extra.ask({ type: 'sit', name })
  return extra
}

/** Opens a table with these in its lobby. The first is its owner. */
export async function extrasTable(host: HostProcess, game: GameId, ...names: string[]) {
  const desk = await Desk.open(host.port, host.key)
  await desk.request({ type: 'openTable', game, lan: true })
  await desk.close()
  const extras: Guest[] = []
  for (const name of names) {
    extras.push(await seatExtra(host, name, extras.length === 0 ? host.key : undefined))
  }
  await extras[0].ask({ type: 'configure', pace: 'instant' })
  return extras
}

/** One for each player, so that a game does not depend on the tests that ran before it. */
const randoms = new WeakMap<Guest, () => number>()

/** Plays at random until none of them is awaited: it is then a page's move, or the game is over. */
export async function playExtras(extras: Guest[], isFarEnough = () => false) {
  for (;;) {
    await Promise.all(extras.map((extra) => extra.exchange()))
    const mover = extras.find((extra) => extra.isAwaited)
    if (!mover || isFarEnough()) return
    const { game, view } = mover
    const random = randoms.get(mover) ?? randomOf(view.seat + 1)
    randoms.set(mover, random)
    await mover.play(game.bots.random({ seat: view.seat, random }).decide(view))
  }
}

/** Leaves a short game of Prohis among the host's saved games, played to its end. */
export async function saveFinishedGame(host: HostProcess) {
  const extras = await extrasTable(host, 'prohis', 'Rosa', 'Sandro', 'Tina')
  await extras[0].exchange({ type: 'configure', options: { lesson: true } }, { type: 'start' })
  await playExtras(extras)
  await Promise.all(extras.map((extra) => extra.close()))
  const desk = await Desk.open(host.port, host.key)
  await desk.request({ type: 'closeTable' })
  await desk.close()
  return extras[0].view.result
}

/** Has the device that shows `page` take over an extra's seat, as if it had sat there all along. */
export async function takeOver(page: Page, ...extras: Guest[]) {
  const ticket = {
    address: 'here',
    table: extras[0].table.id,
    tokens: extras.map(({ token }) => token),
  }
  await Promise.all(extras.map((extra) => extra.close()))
  await page.evaluate(
    (tickets) => {
      localStorage.setItem('backroom.profile', JSON.stringify({ tickets }))
    },
    [ticket],
  )
  await page.reload()
}
