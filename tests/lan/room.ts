import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { HostProcess, ROOMY } from '../main/host-process'

const DIALLER = fileURLToPath(new URL('dialler.mjs', import.meta.url))

// Anyone but root gets the right to make networks from a user namespace.
const isRoot = process.getuid?.() === 0
const UNSHARE = ['unshare', isRoot ? '-n' : '-rn']
const AS_ROOT = isRoot ? [] : ['-U', '--preserve-credentials']
const TIED = ['setpriv', '--pdeathsig', 'KILL']
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` }

/** Why no room can be made on this machine, if so. */
export function whyNoRoom() {
  if (process.platform !== 'linux') return 'network namespaces need Linux'
  const trial =
    'ip link add name a type bridge && ip link add name b type veth && nft add table inet t'
  const [command, ...args] = [...UNSHARE, ...TIED, 'sh', '-c', trial]
  const { status, error, stderr } = spawnSync(command, args, { env, encoding: 'utf8' })
  if (status === 0) return undefined
  return `no network namespace with iproute2 and nftables: ${error?.message ?? stderr.trim()}`
}

/**
 * Devices on switches, each in a network namespace of its own, with no way to this machine's
 * network. The namespaces have no names: each ends with its processes, and those with the test's.
 */
export class Room {
  #devices = []
  /** The making of each switch, so that devices plugged in side by side all wait for it. */
  #bridges = new Map()
  #cables = 0

  static async open() {
    const room = new Room()
    room.switches = await room.#start(UNSHARE)
    return room
  }

  async #start(prefix) {
    const device = new Device(prefix)
    this.#devices.push(device)
    await once(device.dialler, 'message')
    await device.sh('ip link set lo up')
    return device
  }

  /** `device({ wlan0: '192.168.1.10/24' })`. Interfaces in one /24 share a switch. */
  async device(interfaces = {}) {
    const device = await this.#start([...this.switches.launcher, 'unshare', '-n'])
    for (const [name, cidr] of Object.entries(interfaces)) await this.plug(device, name, cidr)
    return device
  }

  async plug(device, name, cidr) {
    const bridge = `s${cidr.split('.', 3).join('-')}`
    const cable = `c${this.#cables++}`
    // With no router to ask who listens, a snooping switch would drop multicast.
    const make = `ip link add name ${bridge} up type bridge mcast_snooping 0`
    if (!this.#bridges.has(bridge)) this.#bridges.set(bridge, this.switches.sh(make))
    await this.#bridges.get(bridge)
    await this.switches.sh(
      `ip link add name ${cable} up master ${bridge} type veth peer name ${name} netns ${device.pid}`,
    )
    // An IPv6 address would come a second later, and make a browser drop what it is loading.
    await device.sh(`ip link set dev ${name} addrgenmode none
      ip address add ${cidr} dev ${name}; ip link set dev ${name} up`)
    device.ip ??= cidr.split('/')[0]
  }

  /** The kernel takes a moment to bring a new link into use. */
  settle() {
    return sleep(2000)
  }

  async close() {
    await Promise.all(this.#devices.map((device) => device.close()))
  }
}

class Device {
  #children = []
  #hosts = []
  #dials = new Map()
  #dialled = 0

  constructor([command, ...args]) {
    const stdio = ['ignore', 'inherit', 'inherit', 'ipc']
    this.dialler = spawn(command, [...args, process.execPath, DIALLER], { env, stdio })
    this.#children.push(this.dialler)
    this.pid = this.dialler.pid
    /** The words that make a command run on this device, and end with the test's process. */
    this.launcher = ['nsenter', '-t', String(this.pid), '-n', ...AS_ROOT, ...TIED]
    this.dialler.on('message', ({ id, code }, socket) => {
      const error = socket ? null : Object.assign(new Error(code), { code })
      this.#dials.get(id)?.(error, socket)
      this.#dials.delete(id)
    })
  }

  /** For the options of `ws` and `node:http`. */
  createConnection = ({ host, port }, done) => {
    this.#dials.set(++this.#dialled, done)
    this.dialler.send({ id: this.#dialled, host, port: Number(port) })
  }

  /** Starts a program on this device. It ends with the room, at the latest. */
  spawn(...words) {
    const [command, ...args] = [...this.launcher, ...words]
    const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'pipe'] })
    this.#children.push(child)
    return child
  }

  /** Runs a module on this device, and resolves once it has printed something. */
  async run(source) {
    const [command, ...args] = [...this.launcher, process.execPath, '--input-type=module', '-e']
    const child = spawn(command, [...args, source], { stdio: ['ignore', 'pipe', 'inherit'] })
    this.#children.push(child)
    await once(child.stdout, 'data')
    return child
  }

  /** A host that is free to use this device's networks, on the usual port. */
  async host({ flags = [], under = [], ...options } = {}) {
    const launcher = [...this.launcher, ...under]
    const host = new HostProcess({ flags, limits: ROOMY, launcher, ...options })
    this.#hosts.push(host)
    return host.start()
  }

  async sh(script) {
    const [enter, ...args] = [...this.launcher, 'sh', '-ec', script]
    return (await promisify(execFile)(enter, args, { env })).stdout
  }

  /** Drops the packets that match, such as `{ input: 'tcp dport 4747' }`, until `heal`. */
  async drop(matches) {
    const chains = Object.entries(matches).map(
      ([hook, match]) =>
        `chain ${hook} { type filter hook ${hook} priority 0; meta ${hook[0]}ifname != lo ${match} drop; };`,
    )
    await this.sh(`nft 'add table inet faults { ${chains.join(' ')} }'`)
  }

  /** As `drop`, but the sender is told at once, as on a phone whose Wi-Fi is off. */
  async refuse() {
    await this.sh(`nft 'add table inet faults { chain output { type filter hook output priority 0;
      meta l4proto tcp oifname != lo reject with tcp reset; }; }'`)
  }

  async heal() {
    await this.sh('nft delete table inet faults')
  }

  async close() {
    await Promise.all(this.#hosts.map((host) => host.dispose()))
    const running = this.#children.filter((it) => it.exitCode === null && it.signalCode === null)
    await Promise.all(running.map((child) => child.kill('SIGKILL') && once(child, 'exit')))
  }
}
