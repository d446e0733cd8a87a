import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { get } from 'node:http'
import { basename, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { Match } from '#engine/core/match'
import { playOut } from '#engine/core/playout'
import { family } from '#engine/games/family/index'
import { writeGame } from '#main/saves/game-file'
import { botsOf, randomOf, seedOf } from '../engine/seeded'
import { Desk, Guest } from '../main/client'
import { HostProcess, ROOMY } from '../main/host-process'
import { quantile, seatedTable } from './network'

const RUNS = 7

/** Each run is a new process, so nothing is warm but the disk's cache. */
export async function coldStarts() {
  const host = new HostProcess()
  const deal = { seats: 5, options: family.schemas.options.parse({}), seed: seedOf(1) }
  const { moves } = playOut(new Match(family, deal), botsOf(family, 5, 1, 'normal'))
  const path = writeGame(join(host.data, 'games'), {
    game: family,
    deal,
    names: [...'ABCDE'],
    moves,
  })
  const [page, resume] = [[], []]
  try {
    for (let run = 0; run < RUNS; run++) {
      const started = performance.now()
      await host.start('--port', '0')
      const [response] = await once(get(`http://127.0.0.1:${host.port}/`), 'response')
      assert.match(await text(response), /<html/)
      page.push(performance.now() - started)

      const desk = await Desk.open(host.port, host.key)
      // As the home screen does before it can offer Resume.
      await desk.request({ type: 'refresh' })
      const asked = performance.now()
      await desk.request({ type: 'resume', save: basename(path, '.jsonl') })
      assert((await Guest.join(host.port)).view.result)
      resume.push(performance.now() - asked)
      await host.kill('SIGTERM')
    }
  } finally {
    await host.dispose()
  }
  return { pageMs: quantile(page, 0.5), resumeMs: quantile(resume, 0.5), moves: moves.length }
}

/** The host's peak resident memory over a whole game: one person, and `hard` in every other seat. */
export async function peakMegabytes(game) {
  const host = await HostProcess.start({ limits: ROOMY })
  try {
    const desk = await Desk.open(host.port, host.key)
    const bots = Array(game.seats.max - 1).fill({ type: 'addBot', level: 'hard' })
    const instant = { type: 'configure', pace: 'instant' }
    const [player] = await seatedTable(host, desk, game.id, 1, ...bots, instant)
    const hand = game.bots.random({ seat: 0, random: randomOf(1) })
    const talk = () => (player.table.players[0].ready ? undefined : game.talk?.(player.view))
    while (!player.view.result) {
      await player.until(() => player.view.result || player.isAwaited || talk() !== undefined)
      if (player.isAwaited) await player.play(hand.decide(player.view))
      else if (talk() !== undefined) await player.ask({ type: 'ready', talk: talk() })
    }
    const status = readFileSync(`/proc/${host.process.pid}/status`, 'utf8')
    return (Number(/VmHWM:\s+(\d+)/.exec(status)[1]) * 1024) / 1e6
  } finally {
    await host.dispose()
  }
}
