import assert from 'node:assert/strict'
import { everySeat, promptFor } from '#engine/core/game'
import { between, pick } from '#engine/core/random'
import { GAMES } from '#engine/games/index'
import { hostMessage } from '#engine/protocol/host-messages'
import { botsOf } from '../engine/seeded'
import { Guest } from '../main/client'
import { Oracle } from './oracle'
import { readSave } from './party'
import { subjectOf } from './subjects'
import { tablesFor, Venue } from './venue'
import { Wiretap } from './wiretap'

const noFigures = () => ({
  parties: 0,
  games: 0,
  moves: 0,
  frames: 0,
  silences: 0,
  rejoins: 0,
  refusals: 0,
})

export function leaks(game, count, random) {
  return Venue.hold(async (venue) => {
    const figures = noFigures()
    for (; figures.games < count; figures.parties++) {
      await venue.ask({ type: 'openTable', game: game.id, lan: false })
      const tables = tablesFor(figures.parties, random)
      if (tables === 1) await new WatchedGame(venue.host, game, random, figures).run()
      else await watchParty(venue.host, game, tables, random, figures)
      figures.games += tables
    }
    return figures
  })
}

/**
 * Games at several tables at once. Each viewer's frames are all accounted for by their own table,
 * so one that comes from another fails. The owner watches the party from a table with no game.
 */
export async function watchParty(host, game, tables, random, figures) {
  const games = [game, ...Array.from({ length: tables - 1 }, () => pick(random, GAMES))]
  const owner = await Guest.join(host.port, { key: host.key, party: true })
  try {
    const added = [...games.slice(1), game].map(({ id }) => ({ type: 'addTable', game: id }))
    await owner.exchange(...added, { type: 'watch', table: tables + 1 })
    const watched = games.map(
      (one, index) => new WatchedGame(host, one, random, figures, index + 1),
    )
    for (const one of watched) await one.register()
    await owner.exchange()
    await owner.until(({ party }) => party.people.length === 0)

    const from = owner.frames.length
    // A game that is left running would go on against a host that has stopped.
    const runs = await Promise.allSettled(watched.map((one) => one.run()))
    for (const { reason } of runs) if (reason) throw reason
    for (const frame of owner.frames.slice(from)) {
      assert.equal(frame.type, 'party', `Leak: another table was sent ${JSON.stringify(frame)}`)
      assert.deepEqual(frame, hostMessage.parse(frame), 'Leak: more than the protocol lists')
    }
  } finally {
    await owner.close()
  }
}

/** One game at an open table, a move at a time, with a wiretap on every seat and a spectator. */
export class WatchedGame {
  #taps = []
  #away = new Set()
  #tokens = new Map()

  constructor(host, game, random, figures = noFigures(), table = 1) {
    Object.assign(this, { host, game, random, figures, table, subject: subjectOf(game) })
    this.seats = everySeat(between(random, game.seats.min, game.seats.max))
    this.bots = botsOf(game, this.seats.length, between(random, 0, 2 ** 30))
  }

  get #present() {
    return this.#taps.filter((tap) => !this.#away.has(tap))
  }

  /** A newcomer starts at the first table, so each viewer is sent to this one before any game begins. */
  async register() {
    for (const viewer of [...this.seats, 'spectator']) {
      const guest = await Guest.join(this.host.port)
      await guest.exchange(
        { type: 'watch', table: this.table },
        { type: 'rename', name: this.#nameOf(viewer) },
      )
      this.#tokens.set(viewer, guest.token)
      await guest.close()
    }
  }

  #nameOf(viewer) {
    return `Player ${this.table}.${viewer}`
  }

  async run() {
    try {
      await this.#begin()
      while (!this.game.result(this.oracle.state)) {
        const chance = this.random()
        if (chance < 0.01) await this.#leave(pick(this.random, this.#present))
        else if (chance < 0.02 && this.#away.size > 0) await this.#enter([...this.#away][0])
        else if (chance < 0.03) await this.#whisper()
        else if (chance < 0.08) await this.#moveIllegally()
        else await this.#move()
      }
      await this.#showTable()
      for (const tap of this.#away) await this.#enter(tap)
      for (const tap of this.#taps) await tap.expectQuiet()
      this.#searchForSecrets()
    } finally {
      for (const tap of this.#taps) if (tap.socket) tap.hangUp()
    }
  }

  async #begin() {
    const { port, key } = this.host
    const viewers = [...this.seats, 'spectator']
    this.#taps = viewers.map(
      (viewer) => new Wiretap(viewer === 0 ? { port, key } : { port }, viewer),
    )
    this.#away = new Set(this.#taps)
    for (const tap of this.#taps) {
      tap.chat = []
      tap.token = this.#tokens.get(tap.viewer)
      // Half of the spectators first come in the middle of the game.
      if (tap.viewer === 'spectator' && this.random() < 0.5) break
      await this.#enter(tap)
      if (tap.viewer === 'spectator') break
      tap.send({ type: 'sit', name: this.#nameOf(tap.viewer), table: this.table })
      await this.#showTable()
    }

    this.#taps[0].send({ type: 'start' })
    await this.#showTable()
    const { id } = await this.#taps[0].parse('match')
    this.oracle = new Oracle(this.subject, readSave(this.host, id).header, viewers, this.random)
    assert.equal(this.#taps[0].heard.at(-1), this.oracle.match(0), 'Leak: in the deal')
    for (const tap of this.#present.slice(1)) await tap.expect(this.oracle.match(tap.viewer))
  }

  /** In play, the table changes only by who is there. */
  async #showTable() {
    for (const tap of this.#present) {
      const { table } = await tap.parse('table')
      if (table.stage !== 'playing') continue
      const players = table.players.map((player) => ({ ...player, away: null, device: null }))
      const lasting = { ...table, players, spectators: null }
      assert.deepEqual(lasting, (tap.table ??= lasting), `Leak: in the table of ${tap.viewer}`)
    }
  }

  async #enter(tap) {
    const { chat } = await tap.connect()
    assert.deepEqual(chat, tap.chat, `Leak: in the chat of ${tap.viewer}`)
    this.#away.delete(tap)
    await this.#showTable()
    if (!this.oracle) return
    await tap.expect(this.oracle.match(tap.viewer))
    this.figures.rejoins++
  }

  async #leave(tap) {
    if (this.#present.length <= 2) return
    await tap.expectQuiet()
    tap.hangUp()
    this.#away.add(tap)
    await this.#showTable()
  }

  async #whisper() {
    const from = pick(this.random, this.#present)
    const to = pick(this.random, this.seats)
    const text = `Whisper ${this.random()}`
    from.send({ type: 'say', text, to })
    const { line } = await from.parse('chat')
    assert.equal(line.words.text, text)
    for (const tap of new Set([from, this.#taps[to]])) {
      tap.chat.push(line)
      if (tap !== from && !this.#away.has(tap)) await tap.expect({ type: 'chat', line })
    }
  }

  async #send(seat, view, move) {
    const tap = this.#taps[seat]
    if (this.#away.has(tap)) await this.#enter(tap)
    const { header, lastMoves } = this.oracle
    const prompt = promptFor(this.game, view, move)?.id ?? 0
    tap.send({ type: 'move', match: header.id, id: lastMoves[seat] + 1, prompt, move })
  }

  /** A refusal goes to the sender alone, and its reason tells no secret. */
  async #moveIllegally() {
    const seat = pick(this.random, this.seats)
    const view = this.game.view(this.oracle.state, seat)
    const move = this.subject.anyMove(this.random, view)
    if (this.subject.offers(view, move)) return
    await this.#send(seat, view, move)
    const reason = promptFor(this.game, view, move)
      ? this.oracle.refusal(seat, move)
      : 'promptClosed'
    await this.#taps[seat].expect({
      type: 'refused',
      reason,
      move: this.oracle.lastMoves[seat] + 1,
    })
    this.#taps[seat].send({ type: 'askRecord' })
    await this.#taps[seat].expect({ type: 'refused', reason: 'wrongStage' })
    this.figures.refusals++
  }

  /** An offer, a secret choice made again, or the decision that is awaited. */
  #choose() {
    const { game, oracle, random, bots } = this
    const anyone = pick(random, this.seats)
    const view = game.view(oracle.state, anyone)
    const deal = view.standing && bots[anyone].deal?.(view)
    if (deal) return { seat: anyone, view, move: deal }
    if (view.prompt) return { seat: anyone, view, move: bots[anyone].decide(view) }
    const seat = pick(random, view.awaited)
    const own = game.view(oracle.state, seat)
    return { seat, view: own, move: bots[seat].decide(own) }
  }

  async #move() {
    const { seat, view, move } = this.#choose()
    await this.#send(seat, view, move)
    const frames = this.oracle.step(seat, move)
    // The mover's first: it is sure to have one, and the others' have been sent by then.
    for (const tap of new Set([this.#taps[seat], ...this.#present])) {
      if (frames.has(tap.viewer)) await tap.expect(frames.get(tap.viewer))
      else this.figures.silences++
    }
    this.figures.moves++
  }

  #searchForSecrets() {
    const { seed, seats } = this.oracle.header
    for (const tap of this.#taps) {
      const text = tap.heard.join()
      const tokens = this.#taps.filter((other) => other !== tap).map(({ token }) => token)
      const hashes = seats.map(({ tokenHash }) => tokenHash)
      for (const secret of [seed, this.host.key, ...tokens, ...hashes]) {
        assert(!text.includes(secret.slice(0, 16)), `Leak: ${tap.viewer} was sent ${secret}`)
      }
      this.figures.frames += tap.heard.length
    }
  }
}
