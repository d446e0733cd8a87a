import { once } from 'node:events'
import { promptFor } from '#engine/core/game'
import { findGame } from '#engine/games/index'
import { patchParty } from '#engine/protocol/party-patch'
import { dial } from './dial'

/**
 * A real link to a host on loopback, encrypted unless `plain`. `from` is another loopback address
 * to connect from, and `ws` is the socket underneath.
 */
export class Socket {
  frames = []
  closed
  #waiters = new Set()

  constructor(port, { from, ...options } = {}) {
    this.link = dial({ port, localAddress: from, ...options })
    this.ws = this.link.socket
    this.link.on('message', (data) => {
      const frame = JSON.parse(data)
      this.frames.push(frame)
      this.take(frame)
      for (const check of this.#waiters) check()
    })
    this.ws.on('close', (code, reason) => {
      this.closed = { code, reason: String(reason) }
      for (const check of this.#waiters) check()
    })
  }

  take() {}

  send(message) {
    this.link.send(typeof message === 'string' ? message : JSON.stringify(message))
  }

  /** Resolves with the condition's first truthy value. */
  until(condition) {
    return new Promise((resolve, reject) => {
      const check = () => {
        const value = condition(this)
        if (!value && !this.closed) return
        this.#waiters.delete(check)
        if (value) resolve(value)
        else
          reject(
            new Error(`Closed (${this.closed.code}) after ${JSON.stringify(this.frames.at(-1))}`),
          )
      }
      this.#waiters.add(check)
      check()
    })
  }

  async close() {
    if (this.closed) return
    this.ws.terminate()
    await once(this.ws, 'close')
  }
}

/** A guest at the table, who keeps up with it as a page does. */
export class Guest extends Socket {
  chat = []
  log = []

  constructor(port, { token, hello = true, device, screen, party, ...options } = {}) {
    super(port, options)
    Object.assign(this, { token, hello, introduction: { device, screen, party } })
  }

  /** Resolves once the table has let them in and shown itself, or has sent them away. */
  static async join(port, options) {
    const guest = new Guest(port, options)
    await guest.until(
      ({ bye, table, match }) =>
        bye || (table && (table.stage === 'lobby' || table.you.outside || match)),
    )
    return guest
  }

  take(frame) {
    if (frame.type === 'greeting' && frame.table && this.hello) {
      this.send({ type: 'hello', table: frame.table, token: this.token, ...this.introduction })
    }
    if (frame.type === 'welcome') Object.assign(this, { token: frame.token, chat: [...frame.chat] })
    if (frame.type === 'welcome') this.party = null
    if (frame.type === 'party') this.party = patchParty(this.party, frame)
    if (frame.type === 'table') this.table = frame.table
    if (frame.type === 'chat') this.chat.push(frame.line)
    if (frame.type === 'bye') this.bye = frame.reason
    if (frame.type === 'match') {
      const { id, game, view, log, lastMove } = frame
      Object.assign(this, { match: id, game: findGame(game), view, log: [...log], lastMove })
    }
    if (frame.type === 'step') {
      this.view = { ...this.view, ...frame.view }
      this.log.push(...frame.log)
      this.lastMove = Math.max(this.lastMove, frame.ack ?? 0)
    }
  }

  get isAwaited() {
    return this.view.awaited.includes(this.view.seat)
  }

  /** Sends the messages, and returns all that came before the host had dealt with them. */
  async exchange(...messages) {
    const from = this.frames.length
    for (const message of [...messages, { type: 'ping' }]) this.send(message)
    await this.until(() => this.frames.slice(from).some(({ type }) => type === 'pong'))
    return this.frames.slice(from).filter(({ type }) => type !== 'pong')
  }

  /** The reason for which the host refused the message, if it did. */
  async ask(message) {
    return (await this.exchange(message)).find(({ type }) => type === 'refused')?.reason
  }

  envelope(move) {
    const prompt = promptFor(this.game, this.view, move)?.id ?? 0
    return { type: 'move', match: this.match, id: this.lastMove + 1, prompt, move }
  }

  play(move) {
    return this.ask(this.envelope(move))
  }
}

/** The owner's desk. */
export class Desk extends Socket {
  desk = {}
  #refs = 0

  static async open(port, key) {
    const desk = new Desk(port, { key, query: '?desk' })
    await desk.until(({ frames }) => frames.length > 0)
    return desk
  }

  take(frame) {
    if (frame.type === 'desk') Object.assign(this.desk, frame.desk)
  }

  /** Resolves with the `done` or `refused` frame. A Buffer is a save to import. */
  request(request) {
    const from = this.frames.length
    const ref = Buffer.isBuffer(request) ? 0 : ++this.#refs
    if (ref === 0) this.link.send(request)
    else this.send({ ...request, ref })
    return this.until(() => this.frames.slice(from).find((frame) => frame.ref === ref))
  }
}
