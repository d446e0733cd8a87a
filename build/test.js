// `npm test`: installs what is missing, then runs every check and every test.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findBrowser } from './browser.js'
import { fetchElectron } from './electron-binary.js'
import { giveUp, install, run } from './project.js'
import { NO_TESTS, playwrightTally, total, vitestTally } from './tally.js'

/** @import { Tally } from './tally.js' */

await install()
const browser = await findBrowser()
if (!browser) giveUp('No browser could be installed. Install Chromium, Chrome or Edge.')
console.log(`Browser: ${browser}`)
try {
  console.log(`Electron: ${fetchElectron()}`)
} catch (error) {
  const { message } = /** @type {Error} */ (error)
  if (process.env.CI) giveUp(`${message}.`)
  console.log(`${message}. The tests of the window will be skipped.`)
}

const reports = mkdtempSync(join(tmpdir(), 'backroom-reports-'))
const vitestReport = join(reports, 'vitest.json')
const playwrightReport = join(reports, 'playwright.json')
const env = { CHROMIUM_PATH: browser, PLAYWRIGHT_JSON_OUTPUT_FILE: playwrightReport }

/** @type {{ name: string, ok: boolean, seconds: number, tally: Tally }[]} */
const steps = []

/**
 * @param {string} name
 * @param {string} line
 * @param {{ file: string, read: typeof vitestTally | typeof playwrightTally }} [report]
 */
async function step(name, line, report) {
  console.log(`\n> ${name}`)
  const started = performance.now()
  const ok = await run(line, env)
  const seconds = (performance.now() - started) / 1000
  const tally =
    report && existsSync(report.file)
      ? report.read(JSON.parse(readFileSync(report.file, 'utf8')))
      : NO_TESTS
  steps.push({ name, ok, seconds, tally })
  return ok
}

async function check() {
  await step('lint', 'npm run --silent lint')
  await step('types', 'npm run --silent check')
}

// Side by side, so that one has the cores while another waits on a socket or a clock.
if (await step('build', 'npm run --silent build')) {
  await Promise.all([
    check(),
    step(
      'vitest',
      `vitest run --reporter=default --reporter=json --outputFile.json="${vitestReport}"`,
      { file: vitestReport, read: vitestTally },
    ),
    step('playwright', 'playwright test --reporter=list,json', {
      file: playwrightReport,
      read: playwrightTally,
    }),
  ])
}
rmSync(reports, { recursive: true })

console.log()
for (const { name, ok, seconds } of steps) {
  console.log(`${name.padEnd(10)} ${seconds.toFixed(1).padStart(6)} s  ${ok ? 'ok' : 'FAILED'}`)
}
const { passed, failed, skipped } = total(steps)
console.log(`${passed} passed, ${failed} failed, ${skipped} skipped`)
process.exitCode = failed === 0 ? 0 : 1
