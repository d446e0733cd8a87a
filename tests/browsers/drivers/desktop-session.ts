import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { scratchFolder } from '../../main/host-process'

export const SESSION_PROGRAMS = ['Xvfb', 'dbus-daemon']

/** A virtual screen, a message bus and a home of its own, for programs that need a desktop. */
export class DesktopSession {
  readonly home = scratchFolder()
  readonly env: Record<string, string> = {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    GSETTINGS_BACKEND: 'memory',
  }
  readonly #started: ChildProcess[] = []

  static async start() {
    const session = new DesktopSession()
    const screen = session.run('Xvfb', '-displayfd', '1', '-screen', '0', '1280x900x24')
    session.env.DISPLAY = `:${await firstLine(screen)}`
    const bus = session.run('dbus-daemon', '--session', '--nofork', '--print-address')
    session.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus)
    return session
  }

  /** In a process group of its own, so that `stop` also ends whatever it has started. */
  run(program: string, ...flags: string[]) {
    const child = spawn(program, flags, {
      env: this.env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    })
    child.stdout.setEncoding('utf8').resume()
    this.#started.unshift(child)
    return child
  }

  async stop() {
    for (const child of this.#started) {
      if (child.exitCode !== null || child.signalCode !== null) continue
      // Xvfb removes its socket only if it is asked to end.
      process.kill(-child.pid, child.spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL')
      await once(child, 'exit')
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 })
  }
}

function firstLine(child: ChildProcess) {
  return new Promise<string>((resolve, reject) => {
    let text = ''
    child.stdout.on('data', (data) => (text += data).includes('\n') && resolve(text.trim()))
    child.once('exit', () => reject(new Error(`${child.spawnfile} ended as it started`)))
  })
}
