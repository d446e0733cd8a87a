import { exec, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { scripts } from '../../package.json'
import { expectPage, expectWholeGame, HOST_FLAGS, hostIn } from './running-host'
import { newFolder, removeFolder, scratchFolder } from './scratch'

const NOT_SOURCE = ['.git', 'node_modules', 'out', 'dist', 'test-results', 'screenshots']

const scratch = newFolder()
const clone = join(scratch, 'clone')

/** Electron's downloader is pointed here, so that any attempt shows and goes no further. */
const downloads = []
const mirror = createServer((request, response) => {
  downloads.push(request.url)
  response.writeHead(404).end()
})

let env
const sh = async (line, cwd) => (await promisify(exec)(line, { cwd, env })).stdout

function start(args, cwd) {
  const child = spawn(process.execPath, [...args, ...HOST_FLAGS, '--data', scratchFolder()], {
    cwd,
    env,
  })
  const closed = once(child, 'close')
  onTestFinished(async () => void (child.kill(), await closed))
  return hostIn(child)
}

beforeAll(async () => {
  await once(mirror.listen(0, '127.0.0.1'), 'listening')
  // As in a user's own terminal: nothing of this run's npm or vitest, and no display.
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_local)|NODE_ENV|(WAYLAND_)?DISPLAY|GIT_DIR)/.test(name),
  )
  env = {
    ...Object.fromEntries(inherited),
    SSH_CONNECTION: 'yes',
    ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  }
  for (const name of readdirSync('.').filter((name) => !NOT_SOURCE.includes(name))) {
    cpSync(name, join(clone, name), { recursive: true })
  }
  const git = 'git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false'
  await sh(`${git} init -q && ${git} add . && ${git} commit -q --no-verify -m Test`, clone)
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

  const host = await start([join(modules, 'backroom/out/main/backroom.js'), 'host'], project)
  await expectPage(host)
  await expectWholeGame(host, ['easy', 'easy'])
}

// In this order: packing needs the packages that the first test installs.
describe('outside the checkout, with no download of Electron', { timeout: 300_000 }, () => {
  it('npm start on a fresh clone with no display installs, builds and serves', async () => {
    const host = await start(scripts.start.split(' ').slice(1), clone)
    expect(host.printed).toContain('there is no display')
    await expectPage(host)
    expect(await sh('git status --porcelain', clone)).toBe('')
  })

  it("the package hosts a game and runs the arena, from npm pack's tarball", async () => {
    removeFolder(join(clone, 'out'))
    const tarball = (await sh('npm pack --silent', clone)).trim().split('\n').at(-1)
    await expectWorkingInstall(join(clone, tarball))
  })

  it('and from a local git URL', async () => {
    await expectWorkingInstall(`git+${pathToFileURL(clone)}`)
  })
})
