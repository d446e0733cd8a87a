import { get } from 'node:http'
import { json } from 'node:stream/consumers'
import { test as base } from 'vitest'
import { DEFAULT_PORT } from '#engine/protocol/version'
import { randomOf } from '../engine/seeded'
import { Desk } from '../main/client'
import { requireLinuxTool } from '../required-tools'
import { Player } from '../soak/player'
import { Room, whyNoRoom } from './room'

const whyNot = whyNoRoom()

/** A test with a `room` of its own. Most of its time is waiting, so it runs beside the others. */
export const test = base.extend({
  async room({ skip }, use) {
    requireLinuxTool(skip, whyNot)
    const room = await Room.open()
    await use(room).finally(() => room.close())
  },
  /** Players stop dialling when the test ends. */
  async join({ room: _ }, use) {
    const players = []
    await use((route) => {
      players.push(new Player(route, randomOf(players.length)))
      return players.at(-1)
    })
    for (const player of players) player.leave()
  },
}).concurrent

export const within = (seconds) => ({ timeout: 1000 * seconds, interval: 100 })

/** Backroom on a device, with its owner's desk open. */
export class App {
  static async on(device, options) {
    const app = Object.assign(new App(), { device, host: await device.host(options) })
    await app.openDesk()
    return app
  }

  async openDesk() {
    this.socket = new Desk(this.host.port, { ...this.route(), query: '?desk' })
    await this.socket.until(({ frames }) => frames.length > 0)
  }

  get desk() {
    return this.socket.desk
  }

  get address() {
    return `${this.device.ip}:${this.host.port}`
  }

  ask(type, fields) {
    return this.socket.request({ type, ...fields })
  }

  openTable(game = 'prohis') {
    return this.ask('openTable', { game, lan: true })
  }

  browse() {
    return this.ask('browse', { on: true })
  }

  /** For the owner's page: to its own table, or through the relay to another. */
  route(elsewhere) {
    const { port, key } = this.host
    const query = elsewhere ? `?relay=${elsewhere}` : ''
    return { port, key, query, createConnection: this.device.createConnection }
  }
}

/** For a browser on a device that runs no host. */
export const direct = ({ createConnection }, address) => ({ address, createConnection })

/** The card of the host at this address, or the system's word for why there is none. */
export function cardFrom({ createConnection }, host, port = DEFAULT_PORT) {
  return new Promise((resolve) => {
    const options = { host, port, path: '/table.json', createConnection }
    get(options, (response) => resolve(json(response))).on('error', ({ code }) => resolve(code))
  })
}
