import { on, once } from 'node:events'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { Match } from '#engine/core/match'
import { botMoves } from '#engine/core/playout'
import { GAMES } from '#engine/games/index'
import { HOST_FRAME_BYTES, LIMITS } from '#engine/protocol/limits'
import { PROTOCOL } from '#engine/protocol/version'
import { ForeignFrames } from '#main/lan/foreign-frames'
import { relay } from '#main/lan/relay'
import { PinnedKeys } from '#main/lan/pinned-keys'
import { ProfileFile } from '#main/saves/profile-file'
import { Link } from '#main/server/link'
import { botsOf, seedOf } from '../../engine/seeded'
import { acceptLink, newIdentity } from '../dial'
import { folderForTest } from '../saves/sample'

const ID = '0123456789abcdef'
const greeting = { type: 'greeting', protocol: PROTOCOL, version: '0.1.0', table: ID }
const badHost = { type: 'bye', reason: 'badHost' }

async function listen() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  await once(server, 'listening')
  onTestFinished(() => {
    server.clients.forEach((client) => client.terminate())
    server.close()
  })
  return { server, address: `127.0.0.1:${server.address().port}` }
}

function end(socket) {
  const frames = on(socket, 'message')
  const all = []
  socket.on('error', () => {}).on('message', (data) => all.push(JSON.parse(data)))
  return {
    socket,
    send: (message) => socket.send(JSON.stringify(message)),
    next: async () => JSON.parse((await frames.next()).value[0]),
    closed: new Promise((resolve) => socket.on('close', () => resolve(all))),
  }
}

async function pageTo(address) {
  const app = await listen()
  const page = end(new WebSocket(`ws://${app.address}`))
  const [inner] = await once(app.server, 'connection')
  relay(new Link(inner), address, new PinnedKeys(new ProfileFile(folderForTest(), () => {})))
  return { page, inner }
}

/** A page, relayed to a host that the test plays. */
async function relayed({ greet = true } = {}) {
  const identity = await newIdentity()
  const other = await listen()
  const dialled = once(other.server, 'connection')
  const { page, inner } = await pageTo(other.address)
  const [socket, request] = await dialled
  const host = end(acceptLink(socket, identity))
  await once(host.socket, 'open')
  if (greet) {
    host.send(greeting)
    await page.next()
  }
  return { page, host, request, inner }
}

test('table messages pass both ways, without what the schemas do not know', async () => {
  const { page, host, request } = await relayed()
  expect([request.url, request.headers['sec-websocket-protocol']]).toEqual(['/ws', 'backroom.hpke'])
  page.send({ type: 'hello', table: ID })
  expect(await host.next()).toEqual({ type: 'hello', table: ID })
  host.send({ type: 'pong', desk: { saves: [] } })
  expect(await page.next()).toEqual({ type: 'pong' })
})

test("a page's desk message never leaves this machine", async () => {
  const { page, host } = await relayed()
  page.send({ type: 'deleteSave', ref: 1, save: ID })
  page.send({ type: 'ping' })
  expect(await page.next()).toEqual({ type: 'refused', reason: 'malformed' })
  expect(await host.next()).toEqual({ type: 'ping' })
})

test.each([
  ['text that is not JSON', 'hello?'],
  ['a binary frame', Buffer.from('{"type":"pong"}')],
  ['a huge frame', JSON.stringify({ type: 'pong', more: 'x'.repeat(HOST_FRAME_BYTES) })],
  ['a desk frame', '{"type":"desk","desk":{"saves":[]}}'],
  ['a desk request', `{"type":"deleteSave","ref":1,"save":"${ID}"}`],
  ["a word on the owner's key", '{"type":"bye","reason":"badKey"}'],
  ['a word on its own key', '{"type":"bye","reason":"otherHost"}'],
  ['a step before any match', '{"type":"step","view":{},"log":[]}'],
  ['brackets without end', '['.repeat(1_000_000)],
])('%s ends the visit', async (_, frame) => {
  const { page, host } = await relayed()
  host.socket.send(frame)
  host.send({ type: 'pong' })
  expect(await page.closed).toEqual([greeting, badHost])
  await host.closed
})

test('a host must greet first', async () => {
  const { page, host } = await relayed({ greet: false })
  host.send({ type: 'pong' })
  expect(await page.closed).toEqual([badHost])
})

test('another protocol ends the visit, and names the version', async () => {
  const { page, host } = await relayed({ greet: false })
  host.send({ ...greeting, protocol: PROTOCOL + 1, version: '9.0.0' })
  expect(await page.closed).toEqual([{ type: 'bye', reason: 'otherVersion', version: '9.0.0' }])
})

test('what is no address is not dialled', async () => {
  const { page } = await pageTo('the kitchen')
  expect(await page.closed).toEqual([{ type: 'bye', reason: 'badAddress' }])
})

test('a lost link closes the page with no reason given, so that it dials again', async () => {
  const { page, host } = await relayed()
  host.socket.terminate()
  expect(await page.closed).toEqual([greeting])
})

test('a host that falls silent is a lost link', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const { page } = await relayed()
  vi.advanceTimersByTime(LIMITS.silenceMs)
  expect(await page.closed).toEqual([greeting])
})

test('a page that leaves frees its place at the other host', async () => {
  const { page, host } = await relayed()
  page.socket.close()
  expect(await host.closed).toEqual([])
})

test('a flood at a stalled page is cut off, and not stored', async () => {
  const { page, host, inner } = await relayed()
  page.socket.pause()
  const from = { name: null, seat: null, portrait: null }
  const chat = { type: 'chat', line: { from, to: null, words: { text: 'x'.repeat(10_000) } } }
  for (let sent = 0; sent < 4000; sent++) host.send(chat)
  await host.closed
  expect(inner.bufferedAmount).toBeLessThan(LIMITS.backlogBytes + 20_000)
})

describe.each(GAMES)('frames of $id', (game) => {
  const seats = game.seats.min
  const deal = { seats, options: game.schemas.options.parse({}), seed: seedOf(1) }
  const players = Array(seats).fill({ name: 'Anna', portrait: 'fedora' })

  function seated() {
    const frames = new ForeignFrames()
    const read = (message) => frames.read(JSON.stringify(message))
    const match = new Match(game, deal)
    const { view, events: log } = match.report(0)
    const first = { type: 'match', id: ID, game: game.id, view, log, lastMove: 0 }
    read(greeting)
    expect(read(first)).toEqual(first)
    return { read, match, first }
  }

  test('a whole game and its record pass unchanged', () => {
    const { read, match } = seated()
    const moves = []
    let mark = match.mark
    for (const move of botMoves(match, botsOf(game, seats, 1))) {
      const { view, events } = match.report(0, mark)
      const step = { type: 'step', view, log: [...events, { type: 'note', note: 'exported' }] }
      expect(read(step)).toEqual(step)
      mark = match.mark
      moves.push(move)
    }
    const record = { type: 'record', record: { game: game.id, deal, players, moves } }
    expect(read(record)).toEqual(record)
  })

  test('a review passes only with moves of its game', () => {
    const { read, match } = seated()
    const [{ move }] = botMoves(match, botsOf(game, seats, 1))
    const frame = (advised) => {
      const point = {
        index: 0,
        played: [move],
        advised,
        chance: 0.2,
        gain: 0.1,
        margin: 0,
        sure: true,
      }
      return {
        type: 'review',
        match: ID,
        seat: 0,
        review: { status: 'done', decisions: 1, points: [point] },
      }
    }
    expect(read(frame([move]))).toEqual(frame([move]))
    expect(read(frame([{ type: 'win' }]))).toEqual(badHost)
  })

  test('a step keeps only the keys that it changed and that the game knows', () => {
    const step = { type: 'step', view: { awaited: [1], extra: 1 }, log: [] }
    expect(seated().read(step)).toEqual({ ...step, view: { awaited: [1] } })
  })

  test('views, events and records that the game does not know are refused', () => {
    const { read, first } = seated()
    const record = { game: game.id, deal, players, moves: [] }
    for (const message of [
      { ...first, game: 'chess' },
      { ...first, view: { awaited: [] } },
      { ...first, log: [{ type: 'confetti' }] },
      { type: 'step', view: { awaited: 'everyone' }, log: [] },
      { type: 'step', view: {}, log: [{ type: 'note', note: 'free money' }] },
      { type: 'record', record: { ...record, moves: [{ seat: 0, move: { type: 'win' } }] } },
      { type: 'record', record: { ...record, deal: { ...deal, seats: 1e9 } } },
    ]) {
      expect(read(message)).toEqual(badHost)
    }
  })
})
