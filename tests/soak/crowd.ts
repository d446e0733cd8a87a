import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { dial } from '../main/dial'
import { audit, deal, isOver, PATIENCE_MS, step, until } from './party'
import { Player } from './player'
import { Venue } from './venue'

const SPECTATORS = 60
const STEP = Buffer.from('{"type":"step"')

/** Parsing sixty copies of each frame would cost more than the host spends on sending them. */
class Spectator {
  #steps = createHash('sha1')

  static async join({ port }, table) {
    const spectator = new Spectator(dial({ port }))
    await once(spectator.socket, 'message')
    spectator.socket.send(JSON.stringify({ type: 'hello', table }))
    await once(spectator.socket, 'message')
    return spectator
  }

  constructor(socket) {
    this.socket = socket.on('message', (data) => {
      if (STEP.equals(data.subarray(0, STEP.length))) this.#steps.update(data)
      else if (String(data) === '{"type":"pong"}') socket.emit('caughtUp')
    })
  }

  /** Of all the steps since the last call. */
  async digest() {
    this.socket.send('{"type":"ping"}')
    await once(this.socket, 'caughtUp', { signal: AbortSignal.timeout(PATIENCE_MS) })
    const steps = this.#steps
    this.#steps = createHash('sha1')
    return steps.digest('hex')
  }
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]
const megabytes = (bytes) => Math.round(bytes / 1e4) / 100

/** Rematch after rematch at the fullest table, before sixty spectators. */
export function crowd(game, count, random) {
  return Venue.hold(async (venue) => {
    const { host } = venue
    const players = [...(await venue.seat(game, random, game.seats.max))]
    const witness = new Player({ port: host.port }, random)
    venue.players.push(witness)
    await until([witness], () => witness.table)
    const spectators = [new Spectator(witness.socket)]
    while (spectators.length < SPECTATORS) {
      spectators.push(await Spectator.join(host, witness.table.id))
    }

    const readings = []
    let moves = 0
    for (let played = 0; played < count; played++) {
      await deal(players)
      await until(players, () => isOver(players))
      const digests = await Promise.all(spectators.map((spectator) => spectator.digest()))
      assert.equal(new Set(digests).size, 1, 'The spectators have had different frames')
      const replay = audit(host, players)
      assert.deepEqual(
        { view: witness.view, events: witness.log },
        replay.match.report('spectator'),
      )
      moves += replay.moves
      readings.push(await venue.probe())
    }
    for (const { socket } of spectators) socket.terminate()

    // The first games warm the compiler up, so the second fifth is held against the last.
    const fifth = Math.ceil(count / 5)
    const live = readings.map((reading) => reading.live)
    return {
      games: count,
      moves,
      earlyMB: megabytes(median(live.slice(fifth, 2 * fifth))),
      lateMB: megabytes(median(live.slice(-fifth))),
      peakResidentMB: megabytes(Math.max(...readings.map(({ rss }) => rss))),
    }
  })
}

/**
 * One game drawn out by a player who makes the same secret choice again and again, so that the
 * first moves and the last differ only in how long the game is by then.
 */
export function longGame(game, count, random) {
  return Venue.hold(async (venue) => {
    const players = await venue.seat(game, random, game.seats.max)
    const ditherer = await secretChoice(players)
    const move = ditherer.acknowledged.get(ditherer.lastMove)

    const tenths = []
    for (let tenth = 0; tenth < 10; tenth++) {
      const before = await venue.probe()
      for (let made = 0; made < count / 10; made++) {
        ditherer.play(move)
        await until(players, () => !ditherer.pending)
      }
      const { cpuBefore } = await venue.probe()
      tenths.push(Math.round((cpuBefore - before.cpuAfter) / (count / 10)))
    }

    for (const player of players) player.resume()
    await until(players, () => isOver(players))
    const { moves } = audit(venue.host, players)
    return { moves, earlyMicros: median(tenths.slice(1, 4)), lateMicros: median(tenths.slice(-3)) }
  })
}

/** Plays until somebody has answered a question that is still open to them, and holds play there. */
async function secretChoice(players) {
  const hasChosen = ({ view }) => view.prompt && !view.awaited.includes(view.seat)
  for (const player of players) player.playing = false
  await deal(players)
  while (!players.some(hasChosen)) await step(players)
  return players.find(hasChosen)
}
