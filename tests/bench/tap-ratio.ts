// `npm run bench:tap [COMMIT]`: the time from a tap to its whole effect, here and in an earlier
// commit. Each runs its own `tap.ts`, since the screens differ, under this tree's stopwatch.
import { execSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

const BASELINE = process.argv[2] ?? 'f2fd8b5'
const ROUNDS = Number(process.env.ROUNDS ?? 2)
const ALL = 'all taps'

const old = mkdtempSync(join(tmpdir(), 'backroom-tap-'))
const trees = { baseline: old, now: resolve('.') }
const samplesOf = (tree: string) => join(old, `${tree}.jsonl`)

function spread(tree: string, part: string) {
  const times = readFileSync(samplesOf(tree), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((tap) => part === ALL || tap.part === part)
    .map(({ whole }) => Math.round(whole))
    .sort((a, b) => a - b)
  const at = (share: number) => times[Math.ceil(share * times.length) - 1]
  return { taps: times.length, median: at(0.5), p95: at(0.95), worst: at(1) }
}

function report(part: string) {
  const [before, now] = Object.keys(trees).map((tree) => spread(tree, part))
  const ratio = (figure: string) => Number((now[figure] / before[figure]).toFixed(2))
  console.log(`\n${part}, in milliseconds`)
  console.table({ [BASELINE]: before, now, ratio: { median: ratio('median'), p95: ratio('p95') } })
}

try {
  execSync(`git archive ${BASELINE} | tar -x -C "${old}"`)
  symlinkSync(resolve('node_modules'), join(old, 'node_modules'), 'junction')
  copyFileSync('tests/bench/finger.ts', join(old, 'tests/bench/finger.ts'))
  execSync('npm run --silent build', { cwd: old, stdio: 'inherit' })

  // In turns, so that a change in the machine's load falls on both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [tree, cwd] of Object.entries(trees)) {
      const env = { ...process.env, TAP_SAMPLES: samplesOf(tree) }
      execSync('npx playwright test --config tests/bench --quiet', { cwd, env, stdio: 'inherit' })
    }
  }
  for (const part of ['prohis', 'family', 'home, lobby and a shared device', ALL]) report(part)
} finally {
  rmSync(old, { recursive: true })
}
