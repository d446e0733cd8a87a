import assert from 'node:assert/strict'
import { hostMessage } from '#engine/protocol/host-messages'
import { dial } from '../main/dial'
import { TIMEOUT_MS } from './play'

/** One viewer's sockets. Every frame on them must be asked for in turn, so none goes unchecked. */
export class FrameChecker {
  /** All the text that has come, for a search at the end. */
  heard = []
  #read = 0
  #wake

  constructor(route, viewer) {
    Object.assign(this, { route, viewer })
  }

  /** Up to and including `welcome`, which it returns. */
  async connect() {
    assert.deepEqual(this.heard.slice(this.#read), [], `Leak: a frame too many for ${this.viewer}`)
    const link = (this.link = dial(this.route))
    link.on('message', (data) => {
      this.heard.push(String(data))
      this.#wake?.()
    })
    const { table } = await this.parse('greeting')
    this.send({ type: 'hello', table, token: this.token })
    const welcome = await this.parse('welcome')
    this.token = welcome.token
    return welcome
  }

  send(message) {
    this.link.send(JSON.stringify(message))
  }

  async #next() {
    if (this.#read === this.heard.length) {
      let hang
      await new Promise((resolve, reject) => {
        this.#wake = resolve
        hang = setTimeout(() => reject(new Error(`No frame for ${this.viewer}`)), TIMEOUT_MS)
      })
      clearTimeout(hang)
    }
    return this.heard[this.#read++]
  }

  async expect(frame) {
    const text = await this.#next()
    const expected = typeof frame === 'string' ? frame : JSON.stringify(frame)
    if (text !== expected) assert.fail(`Leak: ${this.viewer} got\n${text}\nand not\n${expected}`)
  }

  /** The next frame, which must be of this type and hold nothing that the protocol does not list. */
  async parse(type) {
    const frame = JSON.parse(await this.#next())
    const listed = hostMessage.parse(frame)
    assert.equal(frame.type, type, `Leak: ${this.viewer} got ${JSON.stringify(frame)}`)
    assert.deepEqual(frame, listed, `Leak: ${this.viewer} got more than the protocol lists`)
    return frame
  }

  /** Shows that nothing else is on its way. */
  async expectQuiet() {
    this.send({ type: 'ping' })
    await this.expect({ type: 'pong' })
  }

  /** The socket that this viewer had, with whatever came on it left unheard. */
  disconnect() {
    this.link.removeAllListeners('message').terminate()
  }
}
