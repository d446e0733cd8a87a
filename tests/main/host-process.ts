import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const BACKROOM = fileURLToPath(new URL('../../out/main/backroom.js', import.meta.url))

/** For tests that play faster than any person, with many guests from one address. */
export const ROOMY = {
  messagesPerSecond: 1_000_000,
  socketsPerAddress: 1000,
  handshakesPerMinute: 1_000_000,
  joinsPerMinute: 1_000_000,
  seatRequestsPerMinute: 1_000_000,
  // A stalled machine must not make a player `slow`, which sends frames that no test expects.
  slowMs: 1_000_000,
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'backroom-'))

/** The built `backroom host`, as a process of its own. */
export class HostProcess {
  output = ''
  errors = ''

  /** `launcher` is a command to run it under, such as `nsenter`. `node` has flags for Node. */
  constructor({
    data = scratchFolder(),
    flags = ['--loopback'],
    limits = {},
    launcher = [],
    node = [],
    seed = undefined,
  } = {}) {
    const raised = Object.entries(limits).flatMap(([name, value]) => [
      '--limit',
      `${name}=${value}`,
    ])
    this.data = data
    this.command = [
      ...launcher,
      process.execPath,
      ...node,
      BACKROOM,
      'host',
      '--data',
      data,
      ...flags,
      ...raised,
      ...(seed === undefined ? [] : ['--seed', seed]),
    ]
  }

  /** On any free port, which it then remembers. */
  static start(options) {
    return new HostProcess(options).start('--port', '0')
  }

  async start(...flags) {
    const [program, ...rest] = this.command
    this.process = spawn(program, [...rest, ...flags], { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] })
    this.output = this.errors = ''
    this.exited = once(this.process, 'close')
    this.process.stderr.on('data', (data) => (this.errors += data))
    await new Promise((resolve, reject) => {
      this.exited.then(() => reject(new Error(`The host ended: ${this.errors}`)))
      this.process.stdout.on('data', (data) => {
        this.output += data
        const [link, port, key] = /http:\S+:(\d+)\/#key=(\S+)(?=\n)/.exec(this.output) ?? []
        if (link) resolve(Object.assign(this, { link, port: Number(port), key }))
      })
    })
    return this
  }

  savePath(id) {
    return join(this.data, 'games', `${id}.jsonl`)
  }

  async kill(signal = 'SIGKILL') {
    this.process?.kill(signal)
    await this.exited
  }

  async dispose() {
    await this.kill()
    rmSync(this.data, { recursive: true, force: true })
  }
}
