import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync } from 'node:fs'
import { join as joinPath } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { FairScheduler } from '#main/server/handshakes'
import { Guest, Socket } from '../client'
import { anyMove, elsewhere, HAS_ADDRESSES, join, lobby, openDesk, ownHost } from '../evening'
import { settle, sharedHost, started } from '../evening'
import { ROOMY } from '../host-process'

const host = sharedHost()

/** The frame that would carry this message, kept from the wire. */
function sealed(guest, message) {
  let frame
  guest.ws.send = (bytes) => (frame = bytes)
  guest.send(message)
  delete guest.ws.send
  return frame
}
const say = (text) => ({ type: 'say', text })

test.each([
  ['altered', ([, second]) => second.with(3, second[3] ^ 1)],
  ['replayed', ([first]) => first],
  ['reordered', ([, , third]) => third],
  ['not encrypted', () => JSON.stringify(say('plain'))],
])('a frame that is %s does nothing but close its socket', async (_, spoil) => {
  const { players, owner } = await lobby(host, 'prohis', 2)
  const [, guest] = players
  const frames = ['first', 'second', 'third'].map((text) => sealed(guest, say(text)))
  for (const frame of [frames[0], spoil(frames)]) guest.ws.send(frame)
  expect(await guest.until(({ closed }) => closed)).toEqual({
    code: 1008,
    reason: 'A frame could not be decrypted',
  })
  await settle([owner])
  expect(owner.chat.map(({ words }) => words.text)).toEqual(['first'])
  expect((await join(host, { token: guest.token })).table.you.seat).toBe(1)
  expect(host.errors).toBe('')
})

test('a script on the host’s own machine speaks plain JSON, as protocol 1', async () => {
  const { owner } = await lobby(host, 'prohis', 1)
  const script = await join(host, { plain: true })
  await script.ask(say('In the clear'))
  await settle([owner])
  expect([script.ws.protocol, script.frames[0].protocol]).toEqual(['backroom', 1])
  expect([owner.ws.protocol, owner.frames[0].protocol]).toEqual(['backroom.hpke', 2])
  expect(owner.chat.at(-1).words.text).toBe('In the clear')
})

test('the client on the protocol’s page works as it is printed', async () => {
  const path = 'docs/examples/client.mjs'
  expect(readFileSync('docs/protocol.md', 'utf8')).toContain(readFileSync(path, 'utf8'))
  const { owner } = await lobby(host, 'prohis', 1)
  const client = spawn(process.execPath, [path, `127.0.0.1:${host.port}`])
  onTestFinished(() => client.kill())
  const [printed] = await once(client.stdout, 'data')
  expect(String(printed)).toContain('Hello from a script')
  await owner.until(({ chat }) => chat.length === 1)
})

describe('handshakes', () => {
  test.runIf(HAS_ADDRESSES)('from one address are limited, and play goes on', async () => {
    const strict = await ownHost({ limits: { ...ROOMY, handshakesPerMinute: 5 } })
    const { players } = await started(strict)
    const flood = Array.from({ length: 60 }, () => new Socket(strict.port, { from: elsewhere(50) }))
    onTestFinished(() => Promise.all(flood.map((socket) => socket.close())))
    const mover = players.find((player) => player.isAwaited)
    expect(await mover.play(anyMove(mover))).toBeUndefined()
    const back = await join(strict, { token: players[1].token, from: elsewhere(1) })
    expect(back.view.seat).toBe(1)

    await Promise.all(flood.map((it) => it.until(({ frames, closed }) => closed || frames[0])))
    const refused = flood.filter(({ frames }) => frames.length === 0)
    // The allowance comes back by one in 12 s.
    expect(refused.length).toBeGreaterThanOrEqual(50)
    expect(refused.length).toBeLessThanOrEqual(55)
    expect(refused[0].closed).toEqual({ code: 1013, reason: 'More than 5 handshakes a minute' })
  })

  test('take turns by address, and let other work in between two steps', async () => {
    const scheduler = new FairScheduler()
    const order = []
    const step = (name) => async () => {
      order.push(name)
      setImmediate(() => order.push('play'))
    }
    for (let count = 0; count < 3; count++) scheduler.add('flooder', step('flood'))
    scheduler.add('phone', step('phone'))
    await expect.poll(() => order.length, { timeout: 60_000 }).toBe(8)
    expect(order.join(' ')).toBe('flood play phone play flood play flood play')
  })

  test('that are never answered are closed, with the reason', async () => {
    const impatient = await ownHost({ limits: { silenceMs: 1000 } })
    const mute = new Socket(impatient.port)
    mute.ws.removeAllListeners('message')
    const closed = await mute.until(({ closed }) => closed)
    expect(closed).toEqual({ code: 1008, reason: 'Said nothing for 1 s' })
  })
})

test('an app sends its token only to the key that issued it, also after restarts', async () => {
  const [app, far] = await Promise.all([ownHost(), ownHost()])
  const { owner } = await lobby(far, 'prohis', 1)
  const relayed = (token) =>
    join(app, { key: app.key, query: `?relay=127.0.0.1:${far.port}`, token })
  const { token } = await relayed().then(async (guest) => {
    await guest.ask({ type: 'sit', name: 'Bruno' })
    return guest
  })
  await owner.exchange({ type: 'addBot', level: 'easy' }, { type: 'start' })
  const restart = async () => {
    await far.start('--port', String(far.port))
    await (await openDesk(far)).request({ type: 'resume', save: owner.match })
  }

  await Promise.all([app.kill(), far.kill()])
  await Promise.all([app.start(), restart()])
  expect((await relayed(token)).view.seat).toBe(1)

  // The same address and party under another key, as an impostor with a copy of the save would be.
  await far.kill()
  rmSync(joinPath(far.data, 'profile.json'))
  await restart()
  const watcher = await Guest.join(far.port)
  onTestFinished(() => watcher.close())
  const refused = await relayed(token)
  await settle([watcher])
  expect(refused.bye).toBe('otherHost')
  expect(watcher.frames.filter(({ table }) => table?.players?.[1].away === false)).toEqual([])
  expect((await relayed()).table.you.seat).toBeNull()
})
