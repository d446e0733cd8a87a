import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { findBrowser } from '../../build/browser.js'
import { NO_TESTS, playwrightTally, total, vitestTally } from '../../build/tally.js'
import { scratchFolder } from './scratch'

describe("npm test's choice of browser", () => {
  /** A machine whose only programs are these shell lines. */
  function machine({ skip }, uid, programs) {
    skip(process.platform !== 'linux', 'the toy machine is a Linux PATH')
    const bin = scratchFolder()
    const log = join(bin, 'log')
    writeFileSync(log, '')
    for (const [name, line] of Object.entries(programs)) {
      const script = `#!/bin/sh\necho "${name} $*" >> "${log}"\n${line}`
      writeFileSync(join(bin, name), script, { mode: 0o755 })
    }
    vi.stubEnv('PATH', bin)
    vi.stubEnv('CHROMIUM_PATH', '')
    const getuid = vi.spyOn(process, 'getuid').mockReturnValue(uid)
    onTestFinished(() => void (vi.unstubAllEnvs(), getuid.mockRestore()))
    const installs = () => readFileSync(log, 'utf8').match(/^.* install .*$/gm) ?? []
    return { bin, installs }
  }

  const apt = 'if [ "$1" = install ]; then /bin/cp "$PATH/playwright" "$PATH/chromium"; fi'
  const installers = { 'apt-get': apt, playwright: '' }

  it('is one that is installed and works', async (context) => {
    const programs = { ...installers, chromium: 'exit 1', 'microsoft-edge': '' }
    const { bin, installs } = machine(context, 0, programs)
    expect(await findBrowser()).toBe(join(bin, 'microsoft-edge'))
    expect(installs()).toEqual([])
  })

  it("is else Debian's, for root with apt", async (context) => {
    const { bin, installs } = machine(context, 0, installers)
    expect(await findBrowser()).toBe(join(bin, 'chromium'))
    expect(installs()).toEqual([expect.stringMatching(/^apt-get install .* chromium$/)])
  })

  it.for([
    ['anyone but root', 1000, installers],
    ['root without apt', 0, { playwright: '' }],
  ])("is else Playwright's, for %s", async ([, uid, programs], context) => {
    const { installs } = machine(context, uid, programs)
    expect(await findBrowser()).toBe(chromium.executablePath())
    expect(installs()).toEqual([expect.stringMatching(/^playwright install chromium/)])
  })
})

describe("npm test's last line", () => {
  const vitest = vitestTally({ numTotalTests: 10, numPassedTests: 7, numFailedTests: 2 })
  const playwright = playwrightTally({
    stats: { expected: 4, flaky: 0, unexpected: 0, skipped: 1 },
  })

  it("adds up both runners' tests", () => {
    const steps = [
      { ok: true, tally: NO_TESTS },
      { ok: false, tally: vitest },
      { ok: true, tally: playwright },
    ]
    expect(total(steps)).toEqual({ passed: 11, failed: 2, skipped: 2 })
  })

  it('counts a step that failed outside any test as a failure', () => {
    const steps = [
      { ok: false, tally: NO_TESTS },
      { ok: false, tally: playwright },
    ]
    expect(total(steps)).toEqual({ passed: 4, failed: 2, skipped: 1 })
  })
})
