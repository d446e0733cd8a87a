import { WebSocket } from 'ws'
import { guestMessage } from '#engine/protocol/guest-messages'
import type { HostMessage } from '#engine/protocol/host-messages'
import { HOST_FRAME_BYTES, LIMITS } from '#engine/protocol/limits'
import { SUBPROTOCOL } from '#engine/protocol/version'
import { addressOf, isLocal, readEndpoint } from './endpoint'
import { BAD_HOST, ForeignFrames } from './foreign-frames'

/** Seats the owner's page at another host's table. `address` is `ip:port`. */
export function relay(page: WebSocket, address: string): void {
  const endpoint = readEndpoint(address)
  if (!endpoint || !isLocal(endpoint.host)) {
    page.send(JSON.stringify({ type: 'bye', reason: 'badAddress' } satisfies HostMessage))
    return page.close()
  }

  const frames = new ForeignFrames()
  const host = new WebSocket(`ws://${addressOf(endpoint)}/ws`, SUBPROTOCOL, {
    maxPayload: HOST_FRAME_BYTES,
    perMessageDeflate: false,
    // One frame in each turn of the event loop, so that a flood cannot freeze the app.
    allowSynchronousEvents: false,
  })
  const silence = setTimeout(hangUp, LIMITS.silenceMs)

  /** With no `bye` before it, the page dials again. */
  function hangUp(): void {
    clearTimeout(silence)
    host.terminate()
    page.close()
  }

  function pass(to: WebSocket, message: object): void {
    if (to.readyState !== WebSocket.OPEN) return
    if (to.bufferedAmount > LIMITS.backlogBytes) return hangUp()
    to.send(JSON.stringify(message))
  }

  function tellPage(message: HostMessage): void {
    pass(page, message)
    if (message.type === 'bye') hangUp()
  }

  host.on('message', (data, isBinary) => {
    if (page.readyState !== WebSocket.OPEN) return
    silence.refresh()
    tellPage(isBinary ? BAD_HOST : frames.read(String(data)))
  })
  host.on('ping', () => {
    // Each ping is answered, so a host that pings and never reads would pile the answers up.
    if (host.bufferedAmount > LIMITS.backlogBytes) hangUp()
    else if (page.readyState === WebSocket.OPEN) silence.refresh()
  })
  host.on('error', ({ code }: NodeJS.ErrnoException) => {
    // ws has these codes for frames that are too big or broken. The rest is a lost link.
    if (code?.startsWith('WS_ERR_')) tellPage(BAD_HOST)
  })
  host.on('close', hangUp)

  page.on('message', (data) => {
    const message = readGuest(String(data))
    if (message) pass(host, message)
    else tellPage({ type: 'refused', reason: 'malformed' })
  })
  page.on('close', hangUp)
}

function readGuest(text: string): object | undefined {
  try {
    return guestMessage.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}
