import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { PROTOCOL } from '#engine/protocol/version'
import { fetchHostInfo } from '#main/lan/host-info'
import { reach } from '#main/lan/resolve-address'

const table = { name: 'Anna', game: 'prohis', stage: 'lobby', seated: 1, seats: 6, locked: false }
const card = { protocol: PROTOCOL, version: '0.1.0', host: '0123456789abcdef', table }

async function serve(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return { server, port: server.address().port, address: `127.0.0.1:${server.address().port}` }
}

const serveJson = (body) => serve((_, response) => response.end(JSON.stringify(body)))

test('a loosely typed address gives the card, and the address to dial', async () => {
  const { port, address } = await serveJson(card)
  expect(await reach(` HTTP://LocalHost : ${port}/ `)).toEqual({ address, card })
})

test('a name on a card cannot turn the text around it', async () => {
  const { address } = await serveJson({ ...card, table: { ...table, name: '\u202eAnna\u001b' } })
  expect((await reach(address)).card.table.name).toBe('Anna')
})

test.each([card, { table: 'of a shape yet to come' }])(
  "another protocol is refused with that host's version",
  async (rest) => {
    const { address } = await serveJson({ ...rest, protocol: PROTOCOL + 1, version: '9.0.0' })
    expect(await reach(address)).toEqual({ reason: 'otherVersion', detail: '9.0.0' })
  },
)

test('a closed port is unreachable, with the reason', async () => {
  const { server, address } = await serveJson(card)
  await once(server.close(), 'close')
  expect(await reach(address)).toEqual({ reason: 'unreachable', detail: 'ECONNREFUSED' })
})

test('what is no address is refused as that', async () => {
  expect(await reach('the kitchen')).toEqual({ reason: 'badAddress' })
})

test.each([
  ['a web page', (_, response) => response.end('<!doctype html>')],
  ['other JSON', (_, response) => response.end('{"printer":true}')],
  ['a protocol that is not HTTP', (request) => request.socket.end('SSH-2.0-OpenSSH\r\n')],
  ['an answer that never ends', (_, response) => response.write(' '.repeat(100_000))],
])('%s is not a host', async (_, answer) => {
  expect(await reach((await serve(answer)).address)).toEqual({ reason: 'notBackroom' })
})

test('a redirect is not followed', async () => {
  const elsewhere = await serveJson(card)
  const location = `http://${elsewhere.address}/table.json`
  const { address } = await serve((_, response) => response.writeHead(302, { location }).end())
  expect(await reach(address)).toEqual({ reason: 'notBackroom' })
})

test.each([
  ['never answers', () => {}],
  ['stops half way', (_, response) => response.write('{')],
])('a host that %s is given up on', async (_, answer) => {
  const { port } = await serve(answer)
  const problem = await fetchHostInfo({ host: '127.0.0.1', port }, 200)
  expect(problem).toEqual({ reason: 'unreachable', detail: 'ETIMEDOUT' })
})
