import { once } from 'node:events'
import { get } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect } from 'vitest'
import { EVEN_TEMPER } from '../../engine/core/bot'
import { seededRandom } from '../../engine/core/random'
import { Desk, Guest } from '../main/client'

export const HOST_FLAGS = ['--loopback', '--port', '0', '--limit', 'messagesPerSecond=10000']

/** Waits for a program to print the owner's link. `dial` holds options for its connections. */
export async function hostIn(child, dial = {}) {
  const host = { dial, printed: '', complaints: '' }
  child.stderr.on('data', (data) => (host.complaints += data))
  const [, port, key] = await new Promise((resolve, reject) => {
    child.stdout.on('data', (data) => {
      host.printed += data
      const link = /127\.0\.0\.1:(\d+)\/#key=(\S+)\s/.exec(host.printed)
      if (link) resolve(link)
    })
    child.on('close', () => reject(new Error(`No link in:\n${host.printed}${host.complaints}`)))
  })
  return Object.assign(host, { port, key })
}

async function read({ port, dial }, path) {
  const [response] = await once(get(`http://127.0.0.1:${port}/${path}`, dial), 'response')
  expect(response.statusCode, path).toBe(200)
  return text(response)
}

export async function expectPage(host) {
  const page = await read(host, '')
  expect(page).toContain('<title>Backroom</title>')
  const assets = page.match(/assets\/[\w.-]+/g)
  expect(assets).toContainEqual(expect.stringMatching(/\.js$/))
  for (const asset of assets) await read(host, asset)
}

/** The owner plays Prohis to the end against these bots, which think in the host's worker. */
export async function expectWholeGame(host, levels) {
  const { port, key, dial } = host
  const desk = new Desk(port, { key, query: '?desk', ...dial })
  await desk.until(({ frames }) => frames.length > 0)
  await desk.request({ type: 'openTable', game: 'prohis', lan: false })
  const owner = await Guest.join(port, { key, ...dial })
  await owner.exchange(
    { type: 'sit', name: 'Anna' },
    { type: 'configure', pace: 'instant' },
    ...levels.map((level) => ({ type: 'addBot', level })),
    { type: 'start' },
  )

  const seats = levels.length + 1
  const random = seededRandom('7'.repeat(64))
  const player = owner.game.bots.random({ seat: 0, seats, random, temperament: EVEN_TEMPER })
  while (!owner.view.result) {
    if (owner.isAwaited) await owner.play(player.decide(owner.view))
    await owner.until(({ isAwaited, view }) => isAwaited || view.result)
  }
  expect(owner.view.result.scores).toHaveLength(seats)
  // A bot whose worker failed would have been replaced by random moves, with a line in the log.
  expect(host.complaints).not.toMatch(/bot .* failed/)
  await Promise.all([owner.close(), desk.close()])
}
