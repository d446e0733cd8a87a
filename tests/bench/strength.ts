import { existsSync, readdirSync } from 'node:fs'
import { join, parse } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Command } from 'commander'
import { contestOf } from '#main/cli/arena'
import { percentage, runContest } from '#main/cli/arena-games'
import { gameArgument, wholeNumber } from '#main/cli/arguments'

const level = (name) => ({ name, bot: name })
const moduleAt = (path) => ({ name: parse(path).name, bot: path })

const LADDER = [
  { ...level('easy'), among: level('random') },
  { ...level('normal'), among: level('easy') },
  { ...level('hard'), among: level('normal') },
]

/** Every file in the folder is a bot module. What they share goes in a folder beside them. */
function modulesIn(path) {
  const folder = fileURLToPath(new URL(path, import.meta.url))
  if (!existsSync(folder)) return []
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => moduleAt(join(folder, name)))
}

function rowsOf({ id }, wanted, { rival, intruder }) {
  if (rival) return [{ ...level('hard'), among: moduleAt(rival) }]
  if (intruder) return [{ ...moduleAt(intruder), among: level('hard') }]
  const tricks = modulesIn(`rivals/${id}`).map((trick) => ({ ...trick, among: level('hard') }))
  const others = modulesIn(`rivals/${id}/strangers`)
  const strangers = others.map((among) => ({ ...level('hard'), among }))
  const intruders = others.map((stranger) => ({ ...stranger, among: level('hard') }))
  const groups = { ladder: LADDER, tricks, strangers, intruders }
  return wanted.flatMap((name) => {
    const rows = groups[name] ?? [...LADDER, ...tricks].filter((row) => row.name === name)
    if (rows.length === 0 && !groups[name]) throw new Error(`There is no row "${name}"`)
    return rows
  })
}

/** Notes the CPU time of each decision, with that of taking in the events that led to it. */
function timed(make, times) {
  return (setup) => {
    const bot = make(setup)
    let spent = 0
    const clocked = (method) => (input) => {
      const before = process.cpuUsage()
      const output = bot[method](input)
      const { user, system } = process.cpuUsage(before)
      spent += (user + system) / 1000
      if (output) {
        times.count++
        times.sum += spent
        times.worst = Math.max(times.worst, spent)
        spent = 0
      }
      return output
    }
    const methods = ['observe', 'decide', 'deal'].filter((method) => bot[method])
    return Object.fromEntries(methods.map((method) => [method, clocked(method)]))
  }
}

async function strength(game, { rows, seats, games, seed, ...modules }) {
  const times = { count: 0, sum: 0, worst: 0 }
  console.log('| Seats | Bot | Among | Games | Wins | 95% interval | Fair share |')
  console.log('| --- | --- | --- | --- | --- | --- | --- |')
  for (const size of seats.map(Number)) {
    for (const { name, bot, among } of rowsOf(game, rows, modules)) {
      const table = [bot, ...Array(size - 1).fill(among.bot)]
      const contest = await contestOf({ game, seats: table, games, seed })
      for (const entrant of contest.entrants) {
        if (entrant.name === 'hard') entrant.make = timed(entrant.make, times)
      }
      const [{ winShare, low, high }] = runContest(contest).players
      const range = `${percentage(low)} to ${percentage(high)}`
      const cells = [
        size,
        name,
        among.name,
        games,
        percentage(winShare),
        range,
        percentage(1 / size),
      ]
      console.log(`| ${cells.join(' | ')} |`)
    }
  }
  if (times.count === 0) return
  const mean = (times.sum / times.count).toFixed(2)
  console.log(
    `\nCPU time of \`hard\` over ${times.count} decisions: ` +
      `mean ${mean} ms, worst ${times.worst.toFixed(0)} ms.`,
  )
}

const list = (text) => text.split(',').map((word) => word.trim().toLowerCase())

await new Command('strength')
  .description('print the strength table: one bot among others of one kind, as `backroom arena`')
  .argument('<game>', 'whose bots to measure', gameArgument)
  .option('--rows <names>', 'ladder, tricks, strangers, intruders, or a row by its bot', list, [
    'ladder',
    'tricks',
  ])
  .option('--rival <module>', 'in place of the rows: `hard` among copies of this bot')
  .option('--intruder <module>', 'in place of the rows: this bot among `hard`')
  .option('--seats <sizes>', 'table sizes', list, ['4'])
  .option('--games <count>', 'games a row', wholeNumber(1), 400)
  .option('--seed <text>', 'use another while tuning', 'published')
  .action(strength)
  .parseAsync()
