import { parseArgs } from 'node:util'
import { GAMES } from '#engine/games/index'
import { randomOf } from '../engine/seeded'
import { TRIALS } from './trials'

const USAGE = `npm run soak -- [${Object.keys(TRIALS).join('|')}]... [--game GAME] [--percent N] [--seed N]`

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    game: { type: 'string' },
    percent: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
  },
})
const names = positionals.length > 0 ? positionals : Object.keys(TRIALS)
const games = GAMES.filter(({ id }) => id === (values.game ?? id))
const [percent, seed] = [Number(values.percent), Number(values.seed)]

if (names.some((name) => !TRIALS[name]) || !games.length || !(percent > 0) || !(seed >= 0)) {
  console.error(`Usage: ${USAGE}`)
  process.exit(2)
}

for (const name of names) {
  const { run, full, judge } = TRIALS[name]
  for (const game of games) {
    const began = performance.now()
    const count = Math.ceil((full * percent) / 100 / GAMES.length)
    const figures = await run(game, count, randomOf(seed))
    const seconds = Math.round((performance.now() - began) / 1000)
    const listed = Object.entries({ ...figures, seconds }).map((pair) => pair.join(' '))
    console.log(`${name.padEnd(9)}${game.id.padEnd(8)}${listed.join(', ')}`)
    if (percent >= 100) judge?.(figures)
  }
}
