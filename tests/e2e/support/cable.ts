import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'
import type { Page } from '@playwright/test'
import { EncryptedChannel } from '#engine/protocol/encrypted-channel'
import { newIdentity } from '#tests/main/dial'

/** A way to a host on loopback that can go dead as Wi-Fi does, with neither end told. */
export class Cable {
  readonly #live = new Set<Socket>()
  readonly #dead = new Set<Socket>()
  readonly #server = createServer((near) => this.#carry(near))
  #cut = false

  constructor(readonly hostPort: number) {}

  async lay() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`
  }

  #carry(near: Socket) {
    if (this.#cut) return near.destroy()
    const far = connect(this.hostPort, '127.0.0.1')
    for (const end of [near, far]) this.#live.add(end.on('error', () => {}))
    near.pipe(far).pipe(near)
  }

  /** What is open carries nothing ever again, and nothing new gets through until `mend`. */
  cut() {
    this.#cut = true
    for (const end of this.#live) this.#dead.add(end.unpipe())
    this.#live.clear()
  }

  mend() {
    this.#cut = false
  }

  /** The host at last hears that the dead connections have closed. */
  bury() {
    for (const end of this.#dead) end.destroy()
  }

  remove() {
    this.cut()
    this.bury()
    this.#server.close()
  }
}

/**
 * Stands between the page and its host from the next load on, with a key of its own. The page hears
 * each frame as `edit` leaves it, and `send` speaks to the host on that frame's link. If `edit`
 * returns 'drop', the frame is lost and the link closes.
 */
export async function interceptLink(page: Page, edit: (frame, send: (message) => void) => unknown) {
  const identity = await newIdentity()
  await page.routeWebSocket(/\/ws/, (near) => {
    const far = near.connectToServer()
    const unheard: string[] = []
    const tellPage = () => toPage.isOpen && unheard.splice(0).forEach((text) => toPage.send(text))
    const toPage = EncryptedChannel.asHost(identity, {
      write: (frame) => near.send(Buffer.from(frame)),
      opened: tellPage,
      heard: ({ data, isBinary }) => toHost.send(isBinary ? data : Buffer.from(data).toString()),
      failed: () => near.close(),
    })
    const toHost = EncryptedChannel.asGuest({
      write: (frame) => far.send(Buffer.from(frame)),
      opened: () => {},
      heard({ data }) {
        const frame = JSON.parse(Buffer.from(data).toString())
        const verdict = edit(frame, (message) => toHost.send(JSON.stringify(message)))
        if (verdict === 'drop') return void near.close()
        unheard.push(JSON.stringify(frame))
        tellPage()
      },
      failed: () => far.close(),
    })
    near.onMessage((frame) => toPage.receive(frame))
    far.onMessage((frame) => toHost.receive(frame))
  })
}

/** Reloads the page, which from then on hears the host's frames as `edit` leaves them. */
export async function editFrames(page: Page, edit: (frame) => void) {
  await interceptLink(page, edit)
  await page.reload()
}

/** For what a host on loopback never has: tables nearby, or addresses on a network. */
export function fillDesk(owner: Page, fields: Record<string, unknown>) {
  return editFrames(owner, ({ desk }) => desk && Object.assign(desk, fields))
}
