import { once } from 'node:events'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { WebSocketServer } from 'ws'
import { HOST_FRAME_BYTES } from '#engine/protocol/limits'
import { PROTOCOL } from '#engine/protocol/version'
import { Desk, Socket } from '../main/client'
import { acceptLink, newIdentity } from '../main/dial'
import { HostProcess } from '../main/host-process'

const greeting = { type: 'greeting', protocol: PROTOCOL, version: '0.1.0', table: null }

let app
beforeAll(async () => void (app = await HostProcess.start({ node: ['--max-old-space-size=128'] })))
afterAll(() => app.dispose())

/** The app's page joins a host that the test plays. */
async function visit() {
  const identity = await newIdentity()
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  await once(server, 'listening')
  const query = `?relay=127.0.0.1:${server.address().port}`
  const page = new Socket(app.port, { key: app.key, query })
  const [socket, request] = await once(server, 'connection')
  const host = acceptLink(socket, identity)
  await once(host, 'open')
  host.send(JSON.stringify(greeting))
  onTestFinished(() => {
    host.terminate()
    server.close()
    return page.close()
  })
  await page.until(({ frames }) => frames.length > 0)
  return { page, host, request }
}

test.each([
  ['nonsense', '<html>'],
  ['a huge frame', ' '.repeat(HOST_FRAME_BYTES) + '{"type":"pong"}'],
  ['an order for the desk', '{"type":"openTable","ref":1,"game":"prohis","lan":true}'],
  ['a frame of the desk', '{"type":"desk","desk":{"profile":{"name":"Mallory"}}}'],
])('the app leaves a host that sends %s, and its own desk hears nothing', async (_, frame) => {
  const desk = await Desk.open(app.port, app.key)
  onTestFinished(() => desk.close())
  const { page, host, request } = await visit()
  host.send(frame)
  await page.until(({ closed }) => closed)
  expect(page.frames).toEqual([greeting, { type: 'bye', reason: 'badHost' }])
  expect(request.rawHeaders.join()).not.toContain(app.key)

  await desk.request({ type: 'refresh' })
  expect(desk.frames.slice(1)).toEqual([{ type: 'done', ref: 1 }])
})

test('a host that pings without reading is hung up on', async () => {
  const { page, host: link } = await visit()
  const host = link.socket
  host.pause()
  const ping = Buffer.alloc(125)
  for (let batch = 0; batch < 400 && !page.closed; batch++) {
    for (let sent = 0; sent < 999; sent++) host.ping(ping)
    await new Promise((written) => host.ping(ping, false, written))
    await new Promise(setImmediate)
  }
  await page.until(({ closed }) => closed)
  expect([page.frames, app.errors, app.process.exitCode]).toEqual([[greeting], '', null])
})
