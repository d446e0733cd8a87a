import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'
import { whyNotInstalled } from '../../required-tools'
import { scratchFolder } from '../host-process'

export const LAPTOP = { x: 0, y: 0, width: 1366, height: 768 }
export const TELEVISION = { x: 1366, y: 0, width: 1920, height: 1080 }

/** Debian's server itself. The `Xorg` on the PATH may be a wrapper that takes root's rights. */
const XORG = '/usr/lib/xorg/Xorg'
const DUMMY_DRIVER = '/usr/lib/xorg/modules/drivers/dummy_drv.so'
const CONFIG = fileURLToPath(new URL('xorg.conf', import.meta.url))

export function whyNoDesktop() {
  if (!existsSync(DUMMY_DRIVER)) return 'not installed: xserver-xorg-video-dummy'
  return whyNotInstalled('xrandr', 'openbox', 'xdotool', 'wmctrl', 'xclip')
}

/** A private X server with a window manager, where a test works real windows with real keys. */
export class X11Desktop {
  #folder = scratchFolder()
  #children: ChildProcess[] = []
  /** Add this to a program's environment to show it here. */
  env = { DISPLAY: '', WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' }

  /** With a laptop's display alone. */
  static async start() {
    const desktop = new X11Desktop()
    const server = desktop.spawn(
      ...['setpriv', '--pdeathsig', 'TERM', XORG, '-config', CONFIG, '-configdir', 'none'],
      ...[
        '-displayfd',
        '1',
        '-logfile',
        join(desktop.#folder, 'xorg.log'),
        '-nolisten',
        'tcp',
        '-noreset',
      ],
    )
    const [number] = await once(server.stdout, 'data')
    desktop.env.DISPLAY = `:${String(number).trim()}`
    await desktop.#plugIn('DUMMY0', LAPTOP)
    desktop.spawn('openbox')
    await expect(() => desktop.run('wmctrl', '-m')).toPass()
    return desktop
  }

  spawn(program: string, ...args: string[]) {
    const env = { ...process.env, ...this.env }
    const child = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'ignore'] })
    this.#children.push(child)
    return child
  }

  async run(program: string, ...args: string[]) {
    const env = { ...process.env, ...this.env }
    return (await promisify(execFile)(program, args, { env })).stdout.trim()
  }

  async #plugIn(output: string, { x, y, width, height }: typeof LAPTOP) {
    // A mode for 60 Hz with next to no blanking, which no real display has to follow.
    const megahertz = ((width + 3) * (height + 3) * 60) / 1e6
    const timings = [width, height].flatMap((size) => [size, size + 1, size + 2, size + 3])
    const mode = `mode-${output}`
    await this.run('xrandr', '--newmode', mode, ...[megahertz, ...timings].map(String))
    await this.run('xrandr', '--addmode', output, mode)
    await this.run('xrandr', '--output', output, '--mode', mode, '--pos', `${x}x${y}`)
    // The output counts as connected only once the server has probed it again.
    await this.run('xrandr', '--query')
  }

  plugInTelevision() {
    return this.#plugIn('DUMMY1', TELEVISION)
  }

  unplugTelevision() {
    return this.run('xrandr', '--output', 'DUMMY1', '--off')
  }

  /** The titles of the windows that the window manager knows, dialogs included. */
  async titles() {
    let listing = ''
    // wmctrl fails if a window closes while it is being listed.
    await expect(async () => (listing = await this.run('wmctrl', '-l'))).toPass({ timeout: 30_000 })
    const lines = listing.split('\n').filter(Boolean)
    return lines.map((line) => line.replace(/^(\S+\s+){3}/, ''))
  }

  focusedTitle() {
    return this.run('xdotool', 'getactivewindow', 'getwindowname').catch(() => undefined)
  }

  /** Waits for the window with this title, and gives it the focus. */
  async focus(title: string) {
    await expect(async () => {
      await this.run('wmctrl', '-F', '-a', title)
      expect(await this.focusedTitle()).toBe(title)
    }).toPass({ timeout: 30_000 })
  }

  press(...keys: string[]) {
    return this.run('xdotool', 'key', ...keys)
  }

  /** As the button in the title bar does. */
  closeWindow(title: string) {
    return this.run('wmctrl', '-F', '-c', title)
  }

  async copy(text: string) {
    this.spawn('xclip', '-quiet', '-selection', 'clipboard').stdin.end(text)
    await expect(async () =>
      expect(await this.run('xclip', '-out', '-selection', 'clipboard')).toBe(text),
    ).toPass()
  }

  async close() {
    const running = this.#children.filter((it) => it.exitCode === null && it.signalCode === null)
    await Promise.all(running.reverse().map((child) => child.kill() && once(child, 'exit')))
    rmSync(this.#folder, { recursive: true })
  }
}
