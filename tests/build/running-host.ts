import { once } from 'node:events'
import { get } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished } from 'vitest'
import { EVEN_TEMPER } from '#engine/core/bot'
import { seededRandom } from '#engine/core/random'
import { Desk, Guest } from '../main/client'
import { BACKROOM, HostProcess, ROOMY } from '../main/host-process'

/** A host that Node starts from `entry`, in place of this checkout's `backroom host`. */
export function hostFrom(entry, launcher) {
  const host = new HostProcess({ limits: ROOMY, launcher })
  host.command.splice(host.command.indexOf(BACKROOM), 2, ...entry)
  onTestFinished(() => host.dispose())
  return host.start('--port', '0')
}

async function read({ port }, path, dial = {}) {
  const [response] = await once(get(`http://127.0.0.1:${port}/${path}`, dial), 'response')
  expect(response.statusCode, path).toBe(200)
  return text(response)
}

/** `dial` holds options for the connections. */
export async function expectPage(host, dial) {
  const page = await read(host, '', dial)
  expect(page).toContain('<title>Backroom</title>')
  const assets = page.match(/assets\/[\w.-]+/g)
  expect(assets).toContainEqual(expect.stringMatching(/\.js$/))
  for (const asset of assets) await read(host, asset, dial)
}

/** The owner plays Prohis to the end against these bots, which think in the host's worker. */
export async function expectWholeGame(host, levels, dial) {
  const { port, key } = host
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
  expect(host.errors).not.toMatch(/bot .* failed/)
  await Promise.all([owner.close(), desk.close()])
}
