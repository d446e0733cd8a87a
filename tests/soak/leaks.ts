import assert from 'node:assert/strict'
import { everySeat, promptFor } from '#engine/core/game'
import { between, pick } from '#engine/core/random'
import { GAMES } from '#engine/games/index'
import { hostMessage } from '#engine/protocol/host-messages'
import { botsOf } from '../engine/seeded'
import { Guest } from '../main/client'
import { Oracle } from './oracle'
import { readSave } from './play'
import { subjectOf } from './subjects'
import { tablesFor, TrialHost } from './trial-host'
import { FrameChecker } from './frame-checker'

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
  return TrialHost.run(async (trial) => {
    const figures = noFigures()
    for (; figures.games < count; figures.parties++) {
      await trial.ask({ type: 'openTable', game: game.id, lan: false })
      const tables = tablesFor(figures.parties, random)
      if (tables === 1) await new WatchedGame(trial.host, game, random, figures).run()
      else await watchParty(trial.host, game, tables, random, figures)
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

/** One game at an open table, a move at a time, with a frame checker on every seat and a spectator. */
export class WatchedGame {
  #checkers = []
  #away = new Set()
  #tokens = new Map()

  constructor(host, game, random, figures = noFigures(), table = 1) {
    Object.assign(this, { host, game, random, figures, table, subject: subjectOf(game) })
    this.seats = everySeat(between(random, game.seats.min, game.seats.max))
    this.bots = botsOf(game, this.seats.length, between(random, 0, 2 ** 30))
  }

  get #present() {
    return this.#checkers.filter((checker) => !this.#away.has(checker))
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
      for (const checker of this.#away) await this.#enter(checker)
      for (const checker of this.#checkers) await checker.expectQuiet()
      this.#searchForSecrets()
    } finally {
      for (const checker of this.#checkers) if (checker.link) checker.disconnect()
    }
  }

  async #begin() {
    const { port, key } = this.host
    const viewers = [...this.seats, 'spectator']
    this.#checkers = viewers.map(
      (viewer) => new FrameChecker(viewer === 0 ? { port, key } : { port }, viewer),
    )
    this.#away = new Set(this.#checkers)
    for (const checker of this.#checkers) {
      checker.chat = []
      checker.token = this.#tokens.get(checker.viewer)
      // Half of the spectators first come in the middle of the game.
      if (checker.viewer === 'spectator' && this.random() < 0.5) break
      await this.#enter(checker)
      if (checker.viewer === 'spectator') break
      checker.send({ type: 'sit', name: this.#nameOf(checker.viewer), table: this.table })
      await this.#showTable()
    }

    this.#checkers[0].send({ type: 'start' })
    await this.#showTable()
    const { id } = await this.#checkers[0].parse('match')
    this.oracle = new Oracle(this.subject, readSave(this.host, id).header, viewers, this.random)
    assert.equal(this.#checkers[0].heard.at(-1), this.oracle.match(0), 'Leak: in the deal')
    for (const checker of this.#present.slice(1))
      await checker.expect(this.oracle.match(checker.viewer))
  }

  /** In play, the table changes only by who is there. */
  async #showTable() {
    for (const checker of this.#present) {
      const { table } = await checker.parse('table')
      if (table.stage !== 'playing') continue
      const players = table.players.map((player) => ({ ...player, away: null, device: null }))
      const lasting = { ...table, players, spectators: null }
      assert.deepEqual(
        lasting,
        (checker.table ??= lasting),
        `Leak: in the table of ${checker.viewer}`,
      )
    }
  }

  async #enter(checker) {
    const { chat } = await checker.connect()
    assert.deepEqual(chat, checker.chat, `Leak: in the chat of ${checker.viewer}`)
    this.#away.delete(checker)
    await this.#showTable()
    if (!this.oracle) return
    await checker.expect(this.oracle.match(checker.viewer))
    this.figures.rejoins++
  }

  async #leave(checker) {
    if (this.#present.length <= 2) return
    await checker.expectQuiet()
    checker.disconnect()
    this.#away.add(checker)
    await this.#showTable()
  }

  async #whisper() {
    const from = pick(this.random, this.#present)
    const to = pick(this.random, this.seats)
    const text = `Whisper ${this.random()}`
    from.send({ type: 'say', text, to })
    const { line } = await from.parse('chat')
    assert.equal(line.words.text, text)
    for (const checker of new Set([from, this.#checkers[to]])) {
      checker.chat.push(line)
      if (checker !== from && !this.#away.has(checker)) await checker.expect({ type: 'chat', line })
    }
  }

  async #send(seat, view, move) {
    const checker = this.#checkers[seat]
    if (this.#away.has(checker)) await this.#enter(checker)
    const { header, lastMoves } = this.oracle
    const prompt = promptFor(this.game, view, move)?.id ?? 0
    checker.send({ type: 'move', match: header.id, id: lastMoves[seat] + 1, prompt, move })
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
    await this.#checkers[seat].expect({
      type: 'refused',
      reason,
      move: this.oracle.lastMoves[seat] + 1,
    })
    this.#checkers[seat].send({ type: 'askRecord' })
    await this.#checkers[seat].expect({ type: 'refused', reason: 'wrongStage' })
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
    for (const checker of new Set([this.#checkers[seat], ...this.#present])) {
      if (frames.has(checker.viewer)) await checker.expect(frames.get(checker.viewer))
      else this.figures.silences++
    }
    this.figures.moves++
  }

  #searchForSecrets() {
    const { seed, seats } = this.oracle.header
    for (const checker of this.#checkers) {
      const text = checker.heard.join()
      const tokens = this.#checkers.filter((other) => other !== checker).map(({ token }) => token)
      const hashes = seats.map(({ tokenHash }) => tokenHash)
      for (const secret of [seed, this.host.key, ...tokens, ...hashes]) {
        assert(!text.includes(secret.slice(0, 16)), `Leak: ${checker.viewer} was sent ${secret}`)
      }
      this.figures.frames += checker.heard.length
    }
  }
}
