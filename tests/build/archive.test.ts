import { execFile } from 'node:child_process'
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { extractAll, extractFile, listPackage } from '@electron/asar'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { Room, whyNoRoom } from '../lan/room'
import { expectPage, expectWholeGame, hostFrom } from './running-host'
import { newFolder, removeFolder } from './scratch'

/** In the order of Electron's fuse wire, each as Electron ships it. */
const FUSES = {
  runAsNode: true,
  cookieEncryption: false,
  nodeOptions: true,
  nodeCliInspect: true,
  embeddedAsarIntegrityValidation: false,
  onlyLoadAppFromAsar: false,
  loadBrowserProcessSpecificV8Snapshot: false,
  grantFileProtocolExtraPrivileges: true,
}
const WIRE_HEAD = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08'

const scratch = newFolder()
const app = join(scratch, 'dist', 'linux-unpacked')
const resources = join(app, 'resources')
const archive = join(resources, 'app.asar')

beforeAll(async () => {
  const placeholder = join(scratch, 'placeholder')
  mkdirSync(placeholder)
  writeFileSync(
    join(placeholder, 'electron'),
    WIRE_HEAD + Object.values(FUSES).map(Number).join(''),
  )
  await promisify(execFile)(process.execPath, [
    resolve('node_modules/electron-builder/cli.js'),
    ...['--dir', '--linux', '--x64', '--publish', 'never'],
    `-c.electronDist=${placeholder}`,
    `-c.directories.output=${join(scratch, 'dist')}`,
  ])
}, 120_000)
afterAll(() => removeFolder(scratch))

describe('the app that electron-builder makes over a placeholder binary', () => {
  it('holds only what the app needs, in under 5 MB', () => {
    const paths = listPackage(archive).map((path) => path.replaceAll('\\', '/'))
    const needed = /^\/(package\.json$|out$|out\/(main|preload|renderer)\b)/
    expect(paths.filter((path) => !needed.test(path))).toEqual([])
    expect(paths.filter((path) => /\.(ts|map)$|backroom\.js|node_modules/.test(path))).toEqual([])
    expect(paths.filter((path) => path.startsWith('/out/preload/'))).toEqual([
      '/out/preload/index.cjs',
    ])
    expect(paths).toContain(`/${JSON.parse(extractFile(archive, 'package.json')).main}`)

    const files = readdirSync(resources, { recursive: true }).map((name) => join(resources, name))
    expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(5_000_000)
  })

  it('has the licence texts beside the archive', () => {
    const licenses = (name) => readFileSync(join(resources, 'licenses', name), 'utf8')
    expect(licenses('backroom.txt')).toContain('MIT')
    expect(licenses('host.md')).toContain('## ws ')
    expect(licenses('page.md')).toContain('SIL OPEN FONT LICENSE')
  })

  it('has its fuses set', () => {
    const wire = readFileSync(join(app, 'backroom'), 'latin1').slice(WIRE_HEAD.length)
    const fuses = Object.keys(FUSES).map((name, index) => [name, wire[index] === '1'])
    expect(Object.fromEntries(fuses)).toMatchObject({
      runAsNode: false,
      nodeOptions: false,
      nodeCliInspect: false,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
    })
  })

  const noRoom = whyNoRoom()
  const where = noRoom ? 'on loopback' : 'with no network'

  it(`serves the page and finishes a game with a hard bot, unpacked and ${where}`, async () => {
    // A folder in the archive's place is how Electron shows it to the shell. The worker is taken
    // out of it, so that only the unpacked copy can run.
    const installed = join(scratch, 'installed')
    extractAll(archive, join(installed, 'app.asar'))
    cpSync(`${archive}.unpacked`, join(installed, 'app.asar.unpacked'), { recursive: true })
    rmSync(join(installed, 'app.asar/out/main/bot-worker.js'))
    const main = join(installed, 'app.asar/out/main/index.js')
    expect(() => createRequire(main).resolve('zod')).toThrow('Cannot find')

    const room = noRoom ? undefined : await Room.open()
    onTestFinished(() => room?.close())
    const device = await room?.device()
    const dial = { createConnection: device?.createConnection }
    const host = await hostFrom([resolve('tests/main/desktop/launch.js'), main], device?.launcher)
    await expectPage(host, dial)
    await expectWholeGame(host, ['hard', 'easy'], dial)
    host.process.send('quit')
    expect(await host.exited).toEqual([0, null])
  }, 120_000)
})
