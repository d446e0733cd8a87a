import { guestMessage } from '#engine/protocol/guest-messages'
import type { HostMessage } from '#engine/protocol/host-messages'
import { HOST_FRAME_BYTES, LIMITS } from '#engine/protocol/limits'
import type { Link } from '../server/link'
import { readJson } from '../server/wire'
import { dialHost } from './dial-host'
import { isLocal, readEndpoint } from './endpoint'
import { BAD_HOST, ForeignFrames } from './foreign-frames'
import type { PinnedKeys } from './pinned-keys'

/** Seats the owner's page at another host's table. `address` is `ip:port`. */
export function relay(page: Link, address: string, pins: PinnedKeys): void {
  const endpoint = readEndpoint(address)
  if (!endpoint || !isLocal(endpoint.host)) {
    page.send(JSON.stringify({ type: 'bye', reason: 'badAddress' } satisfies HostMessage))
    return page.close()
  }

  const frames = new ForeignFrames()
  const host = dialHost(endpoint, '', HOST_FRAME_BYTES)
  const silence = setTimeout(hangUp, LIMITS.silenceMs)
  let saidHello = false

  /** With no `bye` before it, the page dials again. */
  function hangUp(): void {
    clearTimeout(silence)
    host.terminate()
    page.close()
  }

  function pass(to: Link, message: object): void {
    if (to.bufferedAmount > LIMITS.backlogBytes) return hangUp()
    to.send(JSON.stringify(message))
  }

  function tellPage(message: HostMessage): void {
    pass(page, message)
    if (message.type === 'bye') hangUp()
  }

  host.on('message', (data, isBinary) => {
    if (!page.isOpen) return
    silence.refresh()
    const message =
      isBinary || data.length > HOST_FRAME_BYTES ? BAD_HOST : frames.read(String(data))
    // One pin for each hello, so that a host cannot keep this one writing to its disk.
    if (message.type === 'welcome' && saidHello && host.hostKey) {
      pins.pin(message.token, host.hostKey)
      saidHello = false
    }
    tellPage(message)
  })
  host.on('ping', () => {
    // Each ping is answered, so a host that pings and never reads would pile the answers up.
    if (host.bufferedAmount > LIMITS.backlogBytes) hangUp()
    else if (page.isOpen && host.isOpen) silence.refresh()
  })
  host.socket.on('error', ({ code }: NodeJS.ErrnoException) => {
    // ws has these codes for frames that are too big or broken. The rest is a lost link.
    if (code?.startsWith('WS_ERR_')) tellPage(BAD_HOST)
  })
  // Anyone on the way could have altered a frame, so that is a lost link and not the host's fault.
  host.on('tampered', hangUp).on('close', hangUp)

  page.on('message', (data) => {
    const message = guestMessage.safeParse(readJson(data)).data
    if (!message) return tellPage({ type: 'refused', reason: 'malformed' })
    if (!host.hostKey) return
    if (message.type === 'hello') {
      if (message.token && !pins.allows(message.token, host.hostKey)) {
        return tellPage({ type: 'bye', reason: 'otherHost' })
      }
      saidHello = true
    }
    pass(host, message)
  })
  page.on('close', hangUp)
}
