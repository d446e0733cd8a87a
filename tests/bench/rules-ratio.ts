// `npm run bench:rules [COMMIT]`: the speed of The Family's rules, here and in an earlier commit.
import { execSync } from 'node:child_process'
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { Match } from '#engine/core/match'
import { playOut } from '#engine/core/playout'
import { botsOf, seedOf, throughJson } from '../engine/seeded'
import { engineSpeed, replaySpeed } from './engine'

const BASELINE = process.argv[2] ?? 'f2fd8b5'
const ROUNDS = 7
const ROUND_MS = 300
const RECORDED_GAMES = 40

const scratch = mkdtempSync(join(tmpdir(), 'backroom-rules-'))

/** Bundled as the app is. tsx names each closure as it is made, which would slow the two unevenly. */
async function familyOf(root: string, name: string) {
  const outDir = join(scratch, name)
  const ssr = join(root, 'engine/games/family/index.ts')
  const rollupOptions = { output: { entryFileNames: 'family.mjs' } }
  await build({ root, configFile: false, logLevel: 'error', build: { ssr, outDir, rollupOptions } })
  return (await import(pathToFileURL(join(outDir, 'family.mjs')).href)).family
}

function record(game, seats: number, level: string) {
  return Array.from({ length: RECORDED_GAMES }, (_, number) => {
    const setup = { seats, options: game.schemas.options.parse({}), seed: seedOf(number) }
    const { moves, result } = playOut(new Match(game, setup), botsOf(game, seats, number, level))
    return { ...setup, moves: throughJson(moves), result }
  })
}

const median = (numbers: number[]) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]

/** In turns, so that a change in the machine's load falls on both. The first round warms up. */
function compare(games, speedOf) {
  const rounds = Array.from({ length: 1 + ROUNDS }, () => games.map(speedOf)).slice(1)
  const [before, now] = games.map((_, index) => median(rounds.map((round) => round[index])))
  const ratio = median(rounds.map((round) => round[1] / round[0]))
  return { [BASELINE]: before, now, ratio: Number(ratio.toFixed(2)) }
}

try {
  execSync(`git archive ${BASELINE} engine package.json tsconfig.json | tar -x -C "${scratch}"`)
  symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'), 'junction')
  const games = [await familyOf(scratch, 'baseline'), await familyOf(resolve('.'), 'now')]

  // The baseline's bots make the games, so that they stay the same when ours change.
  function replaying(seats: number, level: string) {
    const recorded = record(games[0], seats, level)
    return compare(games, (game) => replaySpeed(game, recorded, ROUND_MS))
  }
  function choosing(game) {
    const choose = (view, random) => game.bots.random({ seat: view.seat, random }).decide(view)
    return engineSpeed(game, 5, choose, ROUND_MS).movesPerSecond
  }
  console.log('The Family, moves a second')
  console.table({
    '`play` alone, four `normal`': replaying(4, 'normal'),
    '`play` alone, five `random`': replaying(5, 'random'),
    'A view, a random choice and `play`, five seats': compare(games, choosing),
  })
} finally {
  rmSync(scratch, { recursive: true })
}
