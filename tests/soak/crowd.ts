import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { dial } from '../main/dial'
import { audit, deal, isOver, TIMEOUT_MS, step, until } from './play'
import { Player } from './player'
import { TrialHost } from './trial-host'

const SPECTATORS = 60
const STEP = Buffer.from('{"type":"step"')

/** Parsing sixty copies of each frame would cost more than the host spends on sending them. */
class Spectator {
  #steps = createHash('sha1')

  static async join({ port }, table) {
    const spectator = new Spectator(dial({ port }))
    await once(spectator.link, 'message')
    spectator.link.send(JSON.stringify({ type: 'hello', table }))
    await once(spectator.link, 'message')
    return spectator
  }

  constructor(link) {
    this.link = link.on('message', (data) => {
      if (STEP.equals(data.subarray(0, STEP.length))) this.#steps.update(data)
      else if (String(data) === '{"type":"pong"}') link.emit('caughtUp')
    })
  }

  /** Of all the steps since the last call. */
  async digest() {
    this.link.send('{"type":"ping"}')
    await once(this.link, 'caughtUp', { signal: AbortSignal.timeout(TIMEOUT_MS) })
    const steps = this.#steps
    this.#steps = createHash('sha1')
    return steps.digest('hex')
  }
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]
const megabytes = (bytes) => Math.round(bytes / 1e4) / 100

/** Rematch after rematch at the fullest table, before sixty spectators. */
export function crowd(game, count, random) {
  return TrialHost.run(async (trial) => {
    const { host } = trial
    const players = [...(await trial.seat(game, random, game.seats.max))]
    const witness = new Player({ port: host.port }, random)
    trial.players.push(witness)
    await until([witness], () => witness.table)
    const spectators = [new Spectator(witness.link)]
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
      readings.push(await trial.probe())
    }
    for (const { link } of spectators) link.terminate()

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
  return TrialHost.run(async (trial) => {
    const players = await trial.seat(game, random, game.seats.max)
    const chooser = await secretChoice(players)
    const move = chooser.acknowledged.get(chooser.lastMove)

    const tenths = []
    for (let tenth = 0; tenth < 10; tenth++) {
      const before = await trial.probe()
      for (let made = 0; made < count / 10; made++) {
        chooser.play(move)
        await until(players, () => !chooser.pending)
      }
      const { cpuBefore } = await trial.probe()
      tenths.push(Math.round((cpuBefore - before.cpuAfter) / (count / 10)))
    }

    for (const player of players) player.resume()
    await until(players, () => isOver(players))
    const { moves } = audit(trial.host, players)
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
