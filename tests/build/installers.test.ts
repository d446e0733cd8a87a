import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { getConfig } from 'app-builder-lib/out/util/config/config'
import { expect, it } from 'vitest'
import { requireLinuxTool, whyNotInstalled } from '../required-tools'

// electron-builder's own check of its configuration lets a missing file through.
it("the installers' configuration names only files that exist", async () => {
  const config = await getConfig(process.cwd(), null, null)
  const built = JSON.stringify(config).match(/(?<=")build\/[^"]+/g)
  const files = [...built, ...config.extraResources.map(({ from }) => from)]
  expect(files.filter((file) => !existsSync(file))).toEqual([])
})

it('the GitHub workflow passes actionlint', ({ skip }) => {
  requireLinuxTool(skip, whyNotInstalled('actionlint'))
  const { status, stdout } = spawnSync('actionlint', ['.github/workflows/build.yml'])
  expect({ status, findings: String(stdout) }).toEqual({ status: 0, findings: '' })
})
