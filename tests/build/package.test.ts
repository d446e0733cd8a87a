import { exec } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, readdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest'
import { devDependencies, scripts } from '../../package.json'
import { expectPage, expectWholeGame, hostFrom } from './running-host'
import { newFolder, removeFolder, scratchFolder } from './scratch'

const NOT_SOURCE = ['.git', 'node_modules', 'out', 'dist', 'test-results', 'screenshots']
const NOT_FOR_THE_BUILD = /eslint|playwright|builder|cruiser|vitest|prettier|vue-tsc|^@types/

const scratch = newFolder()
const clone = join(scratch, 'clone')

/** Electron's downloader is pointed here, so that any attempt shows and goes no further. */
const downloads = []
const mirror = createServer((request, response) => {
  downloads.push(request.url)
  response.writeHead(404).end()
})

const git = 'git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false'
const sh = async (line, cwd) => (await promisify(exec)(line, { cwd })).stdout

beforeAll(async () => {
  await once(mirror.listen(0, '127.0.0.1'), 'listening')
  const env = {
    // A terminal with no display, on any system.
    DISPLAY: undefined,
    WAYLAND_DISPLAY: undefined,
    SSH_CONNECTION: 'yes',
    // What vitest and `npm test` have set would steer the npm of these tests.
    NODE_ENV: undefined,
    npm_config_local_prefix: undefined,
    ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    // npm 12 refuses a git URL without this.
    npm_config_allow_git: 'root',
  }
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
  for (const name of readdirSync('.').filter((name) => !NOT_SOURCE.includes(name))) {
    cpSync(name, join(clone, name), { recursive: true })
  }
  await sh(`${git} init -q && ${git} add . && ${git} commit -q --no-verify -m Test`, clone)
  // Borrowed, to save a minute: start.test.ts covers the install, and so does the git URL's test.
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'), 'junction')
})
afterEach(() => expect(downloads).toEqual([]))
afterAll(() => {
  mirror.close()
  removeFolder(scratch)
}, 120_000)

async function expectWorkingInstall(source) {
  const project = join(scratchFolder(), 'project')
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  await sh(`npm install "${source}"`, project)
  const modules = join(project, 'node_modules')
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['backroom'])

  const arena = 'arena --game family --seats random,random,random --games 3 --json'
  const outcome = await sh(`"${join(modules, '.bin', 'backroom')}" ${arena}`, project)
  expect(JSON.parse(outcome)).toMatchObject({ games: 3, players: { length: 3 } })

  const host = await hostFrom([join(modules, 'backroom/out/main/backroom.js'), 'host'])
  await expectPage(host)
  await expectWholeGame(host, ['easy', 'easy'])
}

describe('outside the checkout, with no download of Electron', { timeout: 300_000 }, () => {
  it('npm start in a clone with no display builds and serves', async () => {
    const checkout = process.cwd()
    process.chdir(clone)
    const host = await hostFrom(scripts.start.split(' ').slice(1)).finally(() =>
      process.chdir(checkout),
    )
    expect(host.output).toContain('there is no display')
    await expectPage(host)
    expect(await sh('git status --porcelain', clone)).toBe('')
  })

  it("the package hosts a game and runs the arena, from npm pack's tarball", async () => {
    removeFolder(join(clone, 'out'))
    const tarball = (await sh('npm pack --silent', clone)).trim().split('\n').at(-1)
    await expectWorkingInstall(join(clone, tarball))
  })

  it('and from a local git URL', async () => {
    // npm installs every tool before it builds, twice, and these are slow and build nothing.
    const unused = Object.keys(devDependencies).filter((name) => NOT_FOR_THE_BUILD.test(name))
    unlinkSync(join(clone, 'node_modules'))
    await sh(`npm uninstall --package-lock-only --ignore-scripts ${unused.join(' ')}`, clone)
    await sh(`${git} commit -q --no-verify -am Lighter`, clone)
    await expectWorkingInstall(`git+${pathToFileURL(clone)}`)
  })
})
