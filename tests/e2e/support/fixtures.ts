import {
  test as base,
  expect,
  type Browser,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test'
import { HostProcess, ROOMY } from '../../main/host-process'
import { addBots, hostTable, setPace, sit, turnOn, type GameId } from './actions'
import { openDevice, SIZES } from './browser'
import { Cable } from './cable'
import { REPEATABLE } from './launch'

type Size = { width: number; height: number }

interface Seating {
  game: GameId
  /** The owner first, then a guest on a device of their own for each other name. */
  names?: string[]
  /** By name's place. The owner has a desktop and a guest a phone, unless this says otherwise. */
  sizes?: Size[]
  bots?: number
  level?: 'Easy' | 'Normal' | 'Hard'
  lesson?: boolean
}

/** The devices around one host. */
export class Room {
  readonly faults: string[] = []

  constructor(
    readonly browser: Browser,
    readonly host: HostProcess,
  ) {}

  get url() {
    return `http://127.0.0.1:${this.host.port}/`
  }

  open(url: string, viewport: Size, options: BrowserContextOptions = {}) {
    return openDevice(this.browser, url, this.faults, { viewport, ...options })
  }

  /** At the home screen. */
  owner(size: Size = SIZES.desktop, options?: BrowserContextOptions) {
    return this.open(this.host.link, size, options)
  }

  /** At the door. */
  guest(size: Size = SIZES.phone, options?: BrowserContextOptions) {
    return this.open(this.url, size, options)
  }

  bigScreen(size: Size = SIZES.television) {
    return this.open(`${this.url}#watch`, size)
  }

  /** Everyone seated in the lobby in this order, bots last and at instant pace, ready to `start`. */
  async lobby({ game, names = ['Anna'], sizes = [], bots = 0, level, lesson }: Seating) {
    const pages: Page[] = [await this.owner(sizes[0])]
    await hostTable(pages[0], game, names[0])
    for (const name of names.slice(1)) {
      const guest = await this.guest(sizes[pages.length])
      await sit(guest, name)
      pages.push(guest)
    }
    await expect(pages[0].getByTestId('seat')).toHaveCount(names.length)
    await addBots(pages[0], bots, level)
    await setPace(pages[0], 'Instant')
    if (lesson) await turnOn(pages[0], 'Lesson')
    return pages
  }
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern
async function runHost({}, use: (host: HostProcess) => Promise<void>) {
  const host = await HostProcess.start({ limits: ROOMY, ...REPEATABLE })
  await use(host)
  await host.dispose()
}

export const test = base.extend<{
  host: HostProcess
  otherHost: HostProcess
  cable: Cable
  room: Room
}>({
  /** The built host on loopback, on a free port, with an empty data folder. */
  host: runHost,
  /** Somebody else's computer. */
  otherHost: runHost,

  cable: async ({ host }, use) => {
    const cable = new Cable(host.port)
    await use(cable)
    cable.remove()
  },

  /** Fails its test on any console error, or any request that leaves the host. */
  room: async ({ browser, host }, use) => {
    const room = new Room(browser, host)
    await use(room)
    await Promise.all(browser.contexts().map((context) => context.close()))
    expect(room.faults).toEqual([])
  },
})

export { expect }
