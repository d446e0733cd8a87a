import assert from 'node:assert/strict'
import { everySeat } from '#engine/core/game'
import { pick } from '#engine/core/random'
import { throughJson } from '../engine/seeded'
import { frameBytes } from '#engine/protocol/frame-cipher'
import { changes, heardBy } from './oracle'
import { catchUp, deal, isOver, readSave, until } from './play'
import { subjectOf } from './subjects'
import { TrialHost } from './trial-host'

const CHANCE_OF_REJOINING = 0.03

/**
 * What an eavesdropper learns from the lengths of frames. Each must be as long on the wire as that
 * seat's frame in a twin game, in which all that a spectator may not know has been drawn anew.
 * `telling` counts the frames whose twin differed in length before the padding.
 */
export function padding(game, count, random) {
  return TrialHost.run(async (trial) => {
    const figures = { games: 0, frames: 0, telling: 0 }
    for (; figures.games < count; figures.games++) {
      const players = await trial.seat(game, random)
      await compareGame(trial.host, game, players, random, figures)
    }
    assert(figures.telling > 0, 'No twin differed, so nothing has been shown')
    return figures
  })
}

async function compareGame(host, game, players, random, figures) {
  const seen = players.map(() => ({}))
  for (const player of players) player.playing = false
  await deal(players)
  players.forEach((player, seat) => measure(player, seen[seat]))
  const twins = new TwinGames(game, readSave(host, players[0].match).header, random)

  function compare(real, twin, padTo, what) {
    const expected = frameBytes(Math.max(twin, padTo))
    assert.equal(
      real.wire,
      expected,
      `Leak: ${what} of ${real.text} bytes, and its twin of ${twin}`,
    )
    figures.frames++
    if (real.text !== twin) figures.telling++
  }

  while (!isOver(players)) {
    const seat = pick(random, players[0].view.awaited)
    const mover = players[seat]
    const move = mover.bot.decide(mover.view)
    for (const each of seen) each.step = undefined
    mover.play(move)
    const { pending } = mover
    const sent = { wire: seen[seat].sentBytes, text: bytesOf(pending) }
    await until(players, () => !mover.pending)
    await catchUp(players)

    const twin = twins.play(seat, move, pending.id)
    // The end shows every card.
    if (!twin) break
    compare(sent, bytesOf({ ...pending, move: twin.move }), 0, `a move to ${move.type}`)
    for (const [viewer, { step }] of seen.entries()) {
      if (step) compare(step, twin.steps[viewer], game.stepBytes, `a step after ${move.type}`)
    }

    if (random() > CHANCE_OF_REJOINING) continue
    mover.dial()
    measure(mover, seen[seat])
    await until(players, () => mover.seated)
    const whole = (viewer) => twins.wholeBytes(viewer, viewer === seat ? mover.lastMove : 0)
    const padTo = Math.ceil(1.25 * whole('spectator')) + game.stepBytes
    compare(seen[seat].match, whole(seat), padTo, 'a whole game')
  }
}

/** Notes the length of the player's last frame of each type, on the wire and as text. */
function measure({ link }, seen) {
  const { socket } = link
  const send = socket.send.bind(socket)
  let wire
  socket.send = (frame) => send(frame, void (seen.sentBytes = frame.length))
  socket.prependListener('message', (frame) => (wire = frame.length))
  link.prependListener('message', (data) => {
    seen[JSON.parse(data).type] = { wire, text: data.length }
  })
}

const bytesOf = (frame) => Buffer.byteLength(JSON.stringify(frame))

/** The real game, replayed from its seed, and a new twin of it for each move. */
class TwinGames {
  constructor(game, { id, seats, options, seed }, random) {
    Object.assign(this, { game, id, random, seats: everySeat(seats.length) })
    const told = []
    this.state = game.setup(seats.length, options, seed, (...telling) => told.push(telling))
    this.told = throughJson(told)
  }

  #twin(next) {
    const state = throughJson(this.state)
    return { state, move: subjectOf(this.game).disguise(state, 'spectator', this.random, next) }
  }

  /** The twin's move, and the length of each seat's step there. Undefined if the game has ended. */
  play(seat, move, id) {
    const { game } = this
    const twin = this.#twin({ seat, move })
    const real = []
    game.play(this.state, seat, move, (...telling) => real.push(telling))
    if (game.result(this.state)) return undefined

    const shown = this.seats.map(() => ({}))
    for (const viewer of this.seats) changes(shown[viewer], game.view(twin.state, viewer))
    const told = []
    const refusal = game.play(twin.state, seat, twin.move, (...telling) => told.push(telling))
    assert.equal(refusal, undefined)
    // Each twin invents offers anew. Their lapsing would pile up in a log that no game could have.
    this.told.push(...throughJson(told.length === real.length ? told : real))
    const steps = this.seats.map((viewer) => {
      const view = changes(shown[viewer], game.view(twin.state, viewer))
      const ack = viewer === seat ? id : undefined
      return bytesOf({ type: 'step', view, log: heardBy(viewer, told), ack })
    })
    return { move: twin.move, steps }
  }

  wholeBytes(viewer, lastMove) {
    const view = this.game.view(this.#twin().state, viewer)
    const log = heardBy(viewer, this.told)
    return bytesOf({ type: 'match', id: this.id, game: this.game.id, view, log, lastMove })
  }
}
