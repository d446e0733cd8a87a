import { readdirSync, readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { atTable, button, sit } from './support/actions'
import { extrasTable } from './support/extras'
import { expect, test } from './support/fixtures'

const MOST_BYTES = 250_000
const GAMES = ['prohis', 'family'] as const

/** Empties the cache, and counts the bytes of each answer on the wire, with its headers. */
async function weigh(page: Page) {
  const session = await page.context().newCDPSession(page)
  const files: string[] = []
  let bytes = 0
  session.on('Network.requestWillBeSent', ({ request }) => files.push(request.url))
  session.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength))
  await session.send('Network.enable')
  await session.send('Network.clearBrowserCache')

  return async (when: string) => {
    await page.evaluate(async () => {
      await document.fonts.ready
      await Promise.all([...document.images].map((image) => image.decode()))
    })
    console.log(`${when}: ${(bytes / 1000).toFixed(1)} kB in ${files.length} files`)
    expect(files.filter((file) => /Stage/.test(file))).toEqual([])
    return { bytes, games: GAMES.filter((game) => files.join().includes(`/${game}-`)) }
  }
}

for (const game of GAMES) {
  test(`a phone loads at most 250 kB, and then ${game} alone and none of the stage`, async ({
    room,
    host,
  }) => {
    const [anna] = await extrasTable(host, game, 'Anna', 'Bruno')
    const phone = await room.guest()
    await expect(button(phone, 'Sit down')).toBeVisible()
    await phone.goto('about:blank')
    const soFar = await weigh(phone)
    await phone.goto(room.url)
    await expect(button(phone, 'Sit down')).toBeVisible()
    const atDoor = await soFar('First load, to the door')
    expect(atDoor.bytes).toBeLessThanOrEqual(MOST_BYTES)
    expect(atDoor.games).toEqual([])

    await sit(phone, 'Carla')
    await anna.exchange({ type: 'addBot', level: 'easy' }, { type: 'start' })
    await atTable(phone)
    expect((await soFar(`With ${game} dealt`)).games).toEqual([game])
  })
}

// Every guest in these tests goes without them too, which covers the paths that are played.
test('no script of the page names anything that plain HTTP lacks', () => {
  const lacking = /randomUUID|\.subtle\b|\.clipboard\b|wakeLock|serviceWorker|\bNotification\b/
  const scripts = readdirSync('out/renderer/assets').filter((file) => file.endsWith('.js'))
  expect(scripts).not.toEqual([])
  expect(
    scripts.filter((file) => lacking.test(readFileSync(`out/renderer/assets/${file}`, 'utf8'))),
  ).toEqual([])
})
