import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'
import type { Page } from '@playwright/test'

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

/** Reloads the page, which from then on hears the host's frames as `edit` leaves them. */
export async function editFrames(page: Page, edit: (frame) => void) {
  await page.routeWebSocket(/\/ws/, (socket) =>
    socket.connectToServer().onMessage((text) => {
      const frame = JSON.parse(String(text))
      edit(frame)
      socket.send(JSON.stringify(frame))
    }),
  )
  await page.reload()
}

/** For what a host on loopback never has: tables nearby, or addresses on a network. */
export function fillDesk(owner: Page, fields: Record<string, unknown>) {
  return editFrames(owner, ({ desk }) => desk && Object.assign(desk, fields))
}
