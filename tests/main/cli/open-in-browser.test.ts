import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { scratchFolder } from '../../build/scratch'
import { HostProcess } from '../host-process'

it("--open leads the browser to the owner's link once, with no key on its command line", async ({
  skip,
}) => {
  skip(process.platform === 'win32', 'the toy browser is a shell script')
  const bin = scratchFolder()
  const opened = join(bin, 'opened')
  for (const opener of ['xdg-open', 'open']) {
    writeFileSync(join(bin, opener), `#!/bin/sh\necho "$*" > "${opened}"`, { mode: 0o755 })
  }
  const launcher = ['env', `PATH=${bin}`]
  const host = await HostProcess.start({ flags: ['--loopback', '--open'], launcher })
  onTestFinished(() => host.dispose())

  const given = () => (existsSync(opened) ? readFileSync(opened, 'utf8') : '')
  await expect.poll(given, { timeout: 30_000 }).toMatch(/^http:\/\/127\.0\.0\.1:.*\n$/)
  const address = given().trim()
  expect(address).not.toContain(host.key)
  expect((await fetch(new URL('/guess', address))).status).toBe(404)
  const response = await fetch(address, { redirect: 'manual' })
  expect(response.headers.get('location')).toBe(host.link)
  await expect(fetch(address, { redirect: 'manual' })).rejects.toThrow()
})
