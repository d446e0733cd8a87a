import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, chromium, expect } from '@playwright/test'
import { openDevice, SIZES } from '../e2e/support/browser'
import { launchOptions, REPEATABLE } from '../e2e/support/launch'
import { scratchFolder } from '../main/host-process'
import { requireLinuxTool } from '../required-tools'
import { Room, whyNoRoom } from './room'

const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`

/** Devices on one Wi-Fi, each with a browser of its own in its own network namespace. */
class Wifi {
  faults = []
  #browsers = []
  #scripts = scratchFolder()
  #devices = 0

  constructor(room) {
    this.room = room
  }

  device() {
    return this.room.device({ wlan0: `192.168.1.${10 + this.#devices++}/24` })
  }

  /** Backroom on a new device, at its home screen. */
  async laptop() {
    const device = await this.device()
    const [host, browser] = await Promise.all([device.host(REPEATABLE), this.#browserOn(device)])
    return { device, host, page: await openDevice(browser, host.link, this.faults) }
  }

  /** A device with a browser and no host. */
  async phone() {
    const device = await this.device()
    const browser = await this.#browserOn(device)
    const options = { viewport: SIZES.phone, isMobile: true, hasTouch: true }
    return { device, open: (url) => openDevice(browser, url, this.faults, options) }
  }

  /** Playwright talks to its browser through pipes, which reach into any namespace. */
  async #browserOn({ launcher, pid }) {
    const { executablePath, args } = launchOptions()
    const script = join(this.#scripts, String(pid))
    const command = [...launcher, executablePath ?? chromium.executablePath()].map(quoted)
    writeFileSync(script, `#!/bin/sh\nexec ${command.join(' ')} "$@"\n`, { mode: 0o700 })
    const browser = await chromium.launch({ executablePath: script, args })
    this.#browsers.push(browser)
    return browser
  }

  async close() {
    await Promise.all(this.#browsers.map((browser) => browser.close()))
    await this.room.close()
    rmSync(this.#scripts, { recursive: true })
  }
}

export const test = base.extend({
  /** Fails its test on any console error, or any request that leaves a page's own host. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern
  wifi: async ({}, use, { skip }) => {
    requireLinuxTool(skip, whyNoRoom())
    const wifi = new Wifi(await Room.open())
    await use(wifi)
    await wifi.close()
    expect(wifi.faults).toEqual([])
  },
})
