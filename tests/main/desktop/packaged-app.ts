import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, rmSync } from 'node:fs'
import { createServer, type Server } from 'node:net'
import { dirname, join, resolve } from 'node:path'
import { pipeline } from 'node:stream'
import { promisify } from 'node:util'
import { chromium, expect, type Browser, type Page } from '@playwright/test'
import { electronBinary } from '../../../build/electron-binary.js'
import { REPEATABLE } from '../../e2e/support/launch'
import { ROOMY, scratchFolder } from '../host-process'
import { X11Desktop } from './x11-desktop'

const NOBODY = 65534
const isRoot = process.getuid?.() === 0
/** Chromium's sandbox refuses root, and inside a test's network namespace every user is root. */
const AS_USER = isRoot
  ? ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups', '--pdeathsig=KILL']
  : ['unshare', `--map-user=${NOBODY}`, `--map-group=${NOBODY}`]

/** Packages the built app as the installers do, into a folder that every user can read. */
export async function packageApp() {
  const folder = scratchFolder()
  await promisify(execFile)(process.execPath, [
    resolve('node_modules/electron-builder/cli.js'),
    ...['--dir', '--linux', '--publish', 'never'],
    `-c.electronDist=${dirname(electronBinary())}`,
    `-c.directories.output=${folder}`,
  ])
  await promisify(execFile)('chmod', ['-R', 'a+rX', folder])
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`
  return { folder, app: join(folder, unpacked) }
}

/** An ordinary user's computer: a device of a test's network, a desktop, and the packaged app. */
export class Computer {
  readonly home = scratchFolder()
  /** The app's own default. */
  readonly data = join(this.home, '.local/share/backroom')
  /** What the app has written to its terminal, and what the notification daemon has shown. */
  output = ''
  notifications = ''
  desktop: X11Desktop
  process: ChildProcess
  browser: Browser
  page: Page
  #bus = `unix:path=${join(this.home, 'bus')}`
  #children: ChildProcess[] = []
  #tunnels: Server[] = []

  constructor(
    readonly device,
    readonly program: string,
  ) {
    if (isRoot) chownSync(this.home, NOBODY, NOBODY)
  }

  async logIn() {
    this.desktop = await X11Desktop.start()
    const flags = ['--session', '--nofork', '--print-address', `--address=${this.#bus}`]
    await once(this.#spawn('dbus-daemon', flags).stdout, 'data')
    this.#spawn('dunst', ['-print']).stdout.on('data', (text) => (this.notifications += text))
  }

  #spawn(program: string, args: string[], extra = {}) {
    const [command, ...rest] = [...this.device.launcher, ...AS_USER, program, ...args]
    const env = {
      PATH: process.env.PATH,
      HOME: this.home,
      LANG: 'C.UTF-8',
      DBUS_SESSION_BUS_ADDRESS: this.#bus,
      NO_AT_BRIDGE: '1',
      ...this.desktop.env,
      ...extra,
    }
    const child = spawn(command, rest, { env, cwd: this.home, stdio: ['ignore', 'pipe', 'pipe'] })
    child.stderr.on('data', (text) => (this.output += text))
    this.#children.push(child)
    return child
  }

  /** Starts the program, and leaves it alone. */
  run(flags: string[] = [], env = {}) {
    return this.#spawn(this.program, flags, env)
  }

  /** The fuses shut out Playwright's `_electron`, so the page is driven through Chromium's port. */
  async open(flags: string[] = [], env = {}) {
    const limits = Object.entries(ROOMY).map(([name, value]) => `--limit=${name}=${value}`)
    this.output = ''
    this.process = this.run(
      ['--remote-debugging-port=0', `--seed=${REPEATABLE.seed}`, ...limits, ...flags],
      env,
    )
    await expect.poll(() => this.output, { timeout: 60_000 }).toMatch(/DevTools listening on .*\n/)
    const endpoint = new URL(/DevTools listening on (\S+)/.exec(this.output)[1])
    endpoint.port = String(await this.#tunnelTo(Number(endpoint.port)))
    this.browser = await chromium.connectOverCDP(endpoint.href)
    const [context] = this.browser.contexts()
    this.page = context.pages()[0] ?? (await context.waitForEvent('page'))
    this.page.setDefaultTimeout(30_000)
    await this.page.emulateMedia({ reducedMotion: 'reduce' })
    return this.page
  }

  /** A port on the test's loopback that leads to this one on the device's. */
  async #tunnelTo(port: number) {
    const tunnel = createServer((near) =>
      this.device.createConnection({ host: '127.0.0.1', port }, (error, far) =>
        error ? near.destroy() : pipeline(near.setNoDelay(), far.setNoDelay(), near, () => {}),
      ),
    )
    this.#tunnels.push(tunnel)
    await once(tunnel.listen(0, '127.0.0.1'), 'listening')
    return tunnel.address().port
  }

  async kill() {
    this.process.kill('SIGKILL')
    await once(this.process, 'exit')
  }

  async close() {
    const running = this.#children.filter((it) => it.exitCode === null && it.signalCode === null)
    await Promise.all(running.map((child) => child.kill('SIGKILL') && once(child, 'exit')))
    for (const tunnel of this.#tunnels) tunnel.close()
    await this.desktop?.close()
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 })
  }
}
