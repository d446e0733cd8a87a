import assert from 'node:assert/strict'
import { EventEmitter } from 'node:events'
import { EVEN_TEMPER } from '#engine/core/bot'
import { promptFor } from '#engine/core/game'
import { findGame } from '#engine/games/index'
import { dial } from '../main/dial'

const REDIAL_MS = 100

/** A move that raced with another can meet a rule's refusal, but never one of these. */
const FAULTS = ['malformed', 'hostFault', 'notSaved', 'notSeated', 'tooFast', 'sayHelloFirst']

/**
 * Plays at random as fast as the host lets it, and does what a page does when the link is lost:
 * dials again, shows its token, and sends again the move that was not acknowledged.
 *
 * Emits `frame` and `sent`.
 */
export class Player extends EventEmitter {
  /** By move id. */
  acknowledged = new Map()
  resent = 0
  pongs = 0
  playing = true
  #left = false

  constructor(route, random) {
    super()
    Object.assign(this, { route, random })
    this.dial()
  }

  /** Only the newest socket is listened to. Whatever was open before is left open. */
  dial() {
    if (this.#left) return
    const link = (this.link = dial(this.route))
    this.seated = false
    link.on('message', (data) => {
      if (link !== this.link) return
      try {
        this.#take(JSON.parse(data))
      } catch (fault) {
        this.fault ??= fault
      }
      this.emit('frame')
    })
    link.on('close', () => {
      if (link !== this.link) return
      this.seated = false
      setTimeout(() => link === this.link && this.dial(), REDIAL_MS)
    })
  }

  send(message) {
    this.link.send(JSON.stringify(message))
  }

  leave() {
    this.#left = true
    this.link.terminate()
  }

  #take(frame) {
    switch (frame.type) {
      case 'greeting':
        if (frame.table) this.send({ type: 'hello', table: frame.table, token: this.token })
        return
      case 'welcome':
        assert.equal(frame.token, this.token ?? frame.token, 'The host has forgotten a token')
        this.token = frame.token
        return
      case 'pong':
        this.pongs++
        return
      case 'table':
        this.table = frame.table
        return
      case 'match':
        return this.#rejoin(frame)
      case 'step':
        Object.assign(this.view, frame.view)
        this.log.push(...frame.log)
        if (frame.ack !== undefined) this.#acknowledge(frame.ack)
        return this.#act(frame.log.length > 0)
      case 'refused':
        assert(frame.move && !FAULTS.includes(frame.reason), JSON.stringify(frame))
        this.pending = undefined
        return this.#act()
    }
  }

  #rejoin({ id, game, view, log, lastMove }) {
    if (id === this.match) {
      assert.deepEqual(log.slice(0, this.log.length), this.log, 'What a player saw has been lost')
      assert(lastMove >= this.lastMove, 'An acknowledged move has been lost')
    } else {
      this.game = findGame(game)
      const { seat } = view
      const seats = this.table.players.length
      const setup = { seat, seats, random: this.random, temperament: EVEN_TEMPER }
      this.bot = this.game.bots.random(setup)
      this.acknowledged = new Map()
      this.pending = undefined
    }
    Object.assign(this, { match: id, view, log, lastMove, seated: true })
    if (!this.pending) return this.#act()
    // Also when `lastMove` shows that it has been played: the host must not play it again.
    this.resent++
    this.send(this.pending)
  }

  #acknowledge(id) {
    assert.equal(id, this.pending?.id, 'A move that was not sent has been acknowledged')
    this.acknowledged.set(id, this.pending.move)
    this.lastMove = id
    this.pending = undefined
  }

  #act(mayDeal = false) {
    const { view, bot } = this
    if (!this.playing || !this.seated || this.pending) return
    const deal = mayDeal && view.standing ? bot.deal?.(view) : undefined
    const move = deal ?? (view.awaited.includes(view.seat) && bot.decide(view))
    if (move) this.play(move)
  }

  /** After `playing` was turned off. */
  resume() {
    this.playing = true
    this.#act()
  }

  play(move) {
    const prompt = promptFor(this.game, this.view, move).id
    this.pending = { type: 'move', match: this.match, id: this.lastMove + 1, prompt, move }
    this.send(this.pending)
    this.emit('sent')
  }
}
