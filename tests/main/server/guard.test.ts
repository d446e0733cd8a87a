import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { Socket } from '../client'
import { lobby, sharedHost } from '../evening'

const host = sharedHost()

async function get(path, headers = {}, method = 'GET') {
  const sent = request({ host: '127.0.0.1', port: host.port, path, headers, method }).end()
  const [response] = await once(sent, 'response')
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}

async function opens(options) {
  const socket = new Socket(host.port, options)
  await socket.until(({ frames, closed }) => closed || frames.length > 0)
  await socket.close()
  return socket.frames[0]
}

describe('a request', () => {
  test.each(['localhost:4747', 'LOCALHOST', '127.0.0.1', '192.168.1.20:4747', '[::1]:4747'])(
    'for the host %s is served',
    async (name) => expect((await get('/table.json', { host: name })).status).toBe(200),
  )

  test("for this host's .local name is served, and for another's refused", async () => {
    const { host: id } = JSON.parse((await get('/table.json')).body)
    expect((await get('/table.json', { host: `backroom-${id}.local` })).status).toBe(200)
    expect((await get('/table.json', { host: 'printer.local' })).status).toBe(403)
  })

  test.each([
    { host: 'rebound.example' },
    { host: 'rebound.example', origin: 'http://rebound.example' },
    { host: '127.0.0.1.rebound.example' },
    { host: 'localhost; script-src *' },
    { origin: 'http://elsewhere.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ])('with %o is refused, for a page and for a socket', async (headers) => {
    expect((await get('/table.json', headers)).status).toBe(403)
    expect(await opens({ headers })).toBeUndefined()
  })

  test.each([
    '/../main/backroom.js',
    '/assets/..%2f..%2fmain/backroom.js',
    '/%00',
    '//',
    '/assets/',
  ])('for %s finds nothing', async (path) => expect((await get(path)).status).toBe(404))

  test('gets the page under a policy that keeps it to this host, whatever range it asks for', async () => {
    const { status, headers, body } = await get('/', { range: 'bytes=9-1' })
    expect([status, body]).toEqual([200, expect.stringContaining('<html')])
    expect(headers['content-security-policy']).toContain(
      `default-src 'self'; connect-src 'self' ws://127.0.0.1:${host.port};`,
    )
    expect((await get('/', {}, 'POST')).status).toBe(405)
  })
})

describe("the owner's key", () => {
  test.each(['?desk', '?relay=127.0.0.1:1'])('is needed for %s', async (query) => {
    expect(await opens({ query })).toEqual({ type: 'bye', reason: 'badKey' })
    expect(await opens({ query, key: 'wrong' })).toEqual({ type: 'bye', reason: 'badKey' })
  })

  test('is in no frame, card or invitation', async () => {
    const { desk, players } = await lobby(host)
    const { body } = await get('/table.json')
    expect(JSON.parse(body).table).toMatchObject({
      name: 'Ada',
      game: 'prohis',
      seated: 3,
      seats: 6,
    })
    expect(JSON.stringify([body, desk.frames, players.map(({ frames }) => frames)])).not.toContain(
      host.key,
    )
  })
})
