import assert from 'node:assert/strict'
import { once } from 'node:events'
import { between, pick } from '#engine/core/random'
import { GAMES } from '#engine/games/index'
import { Desk } from '../main/client'
import { HostProcess, ROOMY } from '../main/host-process'
import { catchUp, sitDown } from './play'
import { Player } from './player'

const PROBE = new URL('probe.mjs', import.meta.url).href
const NODE_FLAGS = ['--max-old-space-size=256', '--expose-gc', '--import', PROBE]

/** How many tables a trial's parties have: in turn several, and one. */
export const tablesFor = (parties, random) => (parties % 2 === 0 ? between(random, 2, 4) : 1)

/** A host on loopback, with its heap capped. Its data folder is kept if the trial fails. */
export class TrialHost {
  players = []

  constructor(limits) {
    this.host = new HostProcess({
      limits: { ...ROOMY, messageBurst: 1000, ...limits },
      node: NODE_FLAGS,
    })
  }

  static async run(body, limits = {}) {
    const trial = new TrialHost(limits)
    const { host } = trial
    try {
      await trial.start('--port', '0')
      const figures = await body(trial)
      await trial.kill()
      await host.dispose()
      return figures
    } catch (cause) {
      await host.kill()
      throw new Error(`${cause.message}\n${host.errors}The saves are in ${host.data}`, { cause })
    } finally {
      for (const player of trial.players) player.leave()
    }
  }

  async start(...flags) {
    const began = performance.now()
    const { port, key } = await this.host.start(...flags)
    this.startMs = performance.now() - began
    this.desk = await Desk.open(port, key)
  }

  /** Bytes that are live after a collection, resident bytes, and processor time in microseconds. */
  async probe() {
    this.host.process.send('')
    const [reading] = await once(this.host.process, 'message')
    return reading
  }

  async kill() {
    assert.equal(this.host.errors, '')
    await this.host.kill()
    assert.equal(this.host.process.signalCode, 'SIGKILL', 'The host had ended by itself')
  }

  async ask(request) {
    const reply = await this.desk.request(request)
    this.desk.frames.length = 0
    assert.equal(reply.type, 'done', JSON.stringify(reply))
  }

  /** Opens a new table, and seats new players at it. */
  async seat(game, random, seats = between(random, game.seats.min, game.seats.max)) {
    for (const player of this.players) player.leave()
    await this.ask({ type: 'openTable', game: game.id, lan: false })
    const { port, key } = this.host
    const routes = [{ port, key }, ...Array(seats - 1).fill({ port })]
    this.players = routes.map((route) => new Player(route, random))
    await sitDown(this.players)
    return this.players
  }

  /** Opens a new party, and returns the players of each table. All but the first play any game. */
  async seatParty(game, random, count) {
    const tables = [[...(await this.seat(game, random))]]
    while (tables.length < count) {
      const { id, seats } = pick(random, GAMES)
      const length = between(random, seats.min, seats.max)
      this.players[0].send({ type: 'addTable', game: id })
      await catchUp(tables[0])
      const players = Array.from({ length }, () => new Player({ port: this.host.port }, random))
      this.players.push(...players)
      await sitDown(players, tables.push(players))
    }
    return tables
  }
}
