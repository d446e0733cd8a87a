import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { randomOf } from '../engine/seeded'
import { TrialHost } from '../soak/trial-host'
import { fullTables, leave, playGame } from './busy-party'
import { quantile } from './network'

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    /** How long each of the latency's rounds lasts. */
    seconds: { type: 'string', default: '30' },
    /** How many milliseconds a person takes over a move, on average. */
    think: { type: 'string', default: '100' },
  },
})
const parts = positionals.length > 0 ? positionals : ['latency', 'cost']
const thinkMs = Number(values.think)
const ROUNDS = 3
const SCALE = [1, 8, 40, 80]
const RAISED = { tables: 80, people: 480, spectators: 480 }
const random = randomOf(1)
const round = (value) => Number(value.toPrecision(3))

/** Game after game at every table for so long, with two `hard` bots thinking at each. */
async function moveTimes({ host, desk }, count, seconds) {
  const party = await fullTables(host, desk, count, ['hard', 'hard'])
  const end = performance.now() + 1000 * seconds
  const isOver = () => performance.now() > end
  const times = []
  await Promise.all(
    party.tables.map(async (people) => {
      while (!isOver())
        times.push(...(await playGame(party.owner, people, { thinkMs, random, isOver })))
    }),
  )
  await leave(party)
  return times
}

/** One table and eight take turns, so that both meet the same moods of the machine. */
async function latency(trial) {
  const times = { 1: [], 8: [] }
  await moveTimes(trial, 1, 5)
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const count of [1, 8])
      times[count].push(...(await moveTimes(trial, count, Number(values.seconds))))
  }
  const row = (ms) => ({
    moves: ms.length,
    'median ms': round(quantile(ms, 0.5)),
    'p99 ms': round(quantile(ms, 0.99)),
  })
  console.table({ '1 table': row(times[1]), '8 tables': row(times[8]) })
  console.log(
    `p99 at 8 tables ÷ p99 at 1: ${round(quantile(times[8], 0.99) / quantile(times[1], 0.99))}\n`,
  )
}

/** A whole game at every table at once, from the deal to the score, on a host that is warm. */
async function cost(trial, count) {
  const { host, desk } = trial
  const play = ({ owner, tables }, thinkMs) =>
    Promise.all(tables.map((people) => playGame(owner, people, { thinkMs, random })))
  const warmUp = await fullTables(host, desk, 8, ['normal'])
  await play(warmUp, 0)
  await leave(warmUp)
  await desk.request({ type: 'closeTable' })
  const empty = await trial.probe()

  const party = await fullTables(host, desk, count, ['normal'])
  const before = await trial.probe()
  await play(party, thinkMs)
  const after = await trial.probe()
  const moves = party.tables.reduce((sum, [first]) => sum + first.stepTimes.length, 0)
  await leave(party)
  return {
    moves,
    'CPU µs a move': round((after.cpuBefore - before.cpuAfter) / moves),
    'CPU ms to seat a table': round((before.cpuBefore - empty.cpuAfter) / 1000 / count),
    'live MB': round(after.live / 1e6),
    'resident MB': round(after.rss / 1e6),
  }
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`)
if (parts.includes('latency')) await TrialHost.run(latency, RAISED)
if (parts.includes('cost')) {
  const rows = {}
  for (const count of SCALE)
    rows[count] = await TrialHost.run((trial) => cost(trial, count), RAISED)
  console.table(rows)
}
