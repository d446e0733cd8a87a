import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Match } from '#engine/core/match'
import { playOut } from '#engine/core/playout'
import { GAMES } from '#engine/games/index'
import { writeGame } from '#main/saves/game-file'
import { botsOf, seedOf } from '../engine/seeded'
import { Desk } from '../main/client'
import { HostProcess } from '../main/host-process'
import { quantile } from './network'

const RUNS = 5
const SAVES = [0, 500, 5000]

/** Finished games of five, of each game in turn. */
function fill(folder, count) {
  const texts = GAMES.map((game) => {
    const deal = { seats: 5, options: game.schemas.options.parse({}), seed: seedOf(1) }
    const { moves } = playOut(new Match(game, deal), botsOf(game, 5, 1))
    const path = writeGame(folder, { game, deal, names: [...'ABCDE'], moves })
    const text = readFileSync(path)
    rmSync(path)
    return text
  })
  mkdirSync(folder, { recursive: true })
  for (let made = 0; made < count; made++) {
    const name = `${made.toString(16).padStart(16, '0')}.jsonl`
    writeFileSync(join(folder, name), texts[made % texts.length])
  }
}

/** From spawning the host until the home screen has its first games, and until it has all. */
async function timeStart(host, count, ...flags) {
  const began = performance.now()
  await host.start('--port', '0', ...flags)
  const owner = await Desk.open(host.port, host.key)
  const listed = owner.request({ type: 'refresh' })
  await Promise.race([listed, owner.until(({ desk }) => desk.saves.length > 0).catch(() => {})])
  const first = performance.now() - began
  await listed
  const all = performance.now() - began
  assert.equal(owner.desk.saves.length, count)
  await host.kill('SIGTERM')
  return { first, all }
}

/** The sizes take turns, so that a change in the machine's load falls on all of them alike. */
async function startsWithSaves(counts) {
  const hosts = counts.map(() => new HostProcess())
  const rows = counts.map(() => ({ later: [] }))
  try {
    for (const [at, host] of hosts.entries()) {
      fill(join(host.data, 'games'), counts[at])
      rows[at].unseen = await timeStart(host, counts[at])
    }
    for (let run = 0; run < RUNS; run++) {
      for (const [at, host] of hosts.entries()) {
        rows[at].later.push((await timeStart(host, counts[at], '--resume')).all)
      }
    }
  } finally {
    await Promise.all(hosts.map((host) => host.dispose()))
  }
  return rows.map(({ unseen, later }) => ({ unseen, startMs: quantile(later, 0.5) }))
}

const starts = await startsWithSaves(SAVES)
console.table(
  starts.map(({ startMs, unseen }, at) => ({
    saves: SAVES[at],
    'start until listed, ms': Math.round(startMs),
    '÷ empty': (startMs / starts[0].startMs).toFixed(2),
    'never listed: first shown, ms': Math.round(unseen.first),
    'never listed: all, ms': Math.round(unseen.all),
  })),
)
