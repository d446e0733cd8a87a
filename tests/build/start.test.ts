import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { hasDisplay } from '../../build/electron-binary.js'
import { explainFailure } from '../../build/electron-failure.js'
import { canBuildOn } from '../../build/project.js'
import { scratchFolder } from './scratch'

const DESKTOP = { DISPLAY: ':0', SSH_CONNECTION: '' }
const HEADLESS = { DISPLAY: '', WAYLAND_DISPLAY: '', SSH_CONNECTION: 'yes' }
const LOCK = { packages: { '': {}, 'node_modules/electron': { version: '1.0.0' } } }
const DOWNLOAD = `cd node_modules/electron && mkdir dist && cp ../../app dist && printf app > path.txt`

/**
 * The real scripts in a toy project, where npm, Electron's downloader, Electron and the host are
 * each a line that says that it ran.
 */
function project({ download = DOWNLOAD, app = 'true', npm = 'true' } = {}) {
  const root = scratchFolder()
  const write = (name, content) => {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), content, { mode: 0o755 })
  }
  cpSync('build', join(root, 'build'), { recursive: true })
  write('package.json', '{ "type": "module" }')
  write('package-lock.json', JSON.stringify(LOCK))
  write('node_modules/.package-lock.json', JSON.stringify(LOCK))
  write('node_modules/electron/package.json', '{}')
  write(
    'node_modules/electron/install.js',
    `console.log('ran download'); require('child_process').execSync(${JSON.stringify(download)})`,
  )
  write('bin/npm', `#!/bin/sh\necho "ran npm $1"\n${npm}`)
  write('app', `#!/bin/sh\necho "ran app $*$ELECTRON_RUN_AS_NODE"\n${app}`)
  write('out/main/backroom.js', `console.log('ran', ...process.argv.slice(2))`)

  const start = (display, ...flags) =>
    new Promise((resolve) => {
      const PATH = `${join(root, 'bin')}:${process.env.PATH}`
      const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: '', ...display, PATH }
      const args = ['build/start.js', ...flags]
      execFile(process.execPath, args, { cwd: root, env }, (error, stdout, stderr) => {
        const ran = stdout.match(/(?<=^ran ).*/gm)
        resolve({ ran, said: stdout + stderr, code: error?.code ?? 0 })
      })
    })
  return { root, write, start }
}

describe('npm start', () => {
  const test = (name, body) =>
    it(name, ({ skip }) => {
      skip(process.platform === 'win32', 'the toy programs are shell scripts')
      return body()
    })

  test('with no display goes straight to the host, with its flags', async () => {
    const { ran, said } = await project().start(HEADLESS, '--port', '5000')
    expect(ran).toEqual(['npm run', 'host --port 5000'])
    expect(said).toContain('there is no display')
  })

  test('with a display fetches Electron once, and opens the app with the flags', async () => {
    const { start } = project()
    const first = await start(DESKTOP, '--lan')
    expect(first).toMatchObject({ ran: ['npm run', 'download', 'app . --lan'], code: 0 })
    const again = await start({ ...DESKTOP, ELECTRON_RUN_AS_NODE: '1' })
    expect(again.ran).toEqual(['npm run', 'app .'])
  })

  for (const [trouble, why] of [
    [{ download: 'false' }, 'Electron could not be downloaded'],
    [{ download: `${DOWNLOAD} && chmod -x dist/app` }, 'EACCES'],
    [{ app: 'exit 127' }, 'Electron ended with code 127'],
    [{ app: 'kill -KILL $$' }, 'Electron ended with SIGKILL'],
  ]) {
    test(`says "${why}", and opens the host in the browser instead`, async () => {
      const { ran, said } = await project(trouble).start(DESKTOP, '--lan')
      expect(said).toContain(why)
      expect(ran.at(-1)).toBe('host --lan --open')
    })
  }

  test('never tries again without the sandbox', async () => {
    const { ran, said } = await project({ app: 'kill -TRAP $$' }).start(DESKTOP)
    expect(ran).toEqual(['npm run', 'download', 'app .', 'host --open'])
    expect(said).not.toContain('no-sandbox')
  })

  test('starts no host when it is itself told to stop', async () => {
    const { ran, code } = await project({ app: 'kill $PPID; exec sleep 30' }).start(DESKTOP)
    expect({ last: ran.at(-1), code }).toEqual({ last: 'app .', code: 0 })
  })

  test('installs when a package is missing or out of date', async () => {
    const { root, write, start } = project()
    write('package-lock.json', JSON.stringify(LOCK).replace('1.0.0', '1.0.1'))
    expect((await start(HEADLESS)).ran).toEqual(['npm ci', 'npm run', 'host'])
    rmSync(join(root, 'node_modules'), { recursive: true })
    expect((await start(HEADLESS)).ran).toEqual(['npm ci', 'npm run', 'host'])
  })

  test('starts nothing after a failed build', async () => {
    const { ran, said, code } = await project({ npm: 'false' }).start(DESKTOP)
    expect({ ran, code }).toEqual({ ran: ['npm run'], code: 1 })
    expect(said).toContain('The build failed.')
  })

  it.each([
    ['linux', { DISPLAY: ':0' }, true],
    ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, true],
    ['linux', { DISPLAY: '' }, false],
    ['darwin', {}, true],
    ['darwin', { SSH_CONNECTION: '10.0.0.2 50000 10.0.0.3 22' }, false],
    ['win32', {}, true],
  ])('on %s with %o has a display: %s', (platform, env, expected) => {
    expect(hasDisplay(platform, env)).toBe(expected)
  })

  it('knows which versions of Node can build', () => {
    const versions = ['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0']
    expect(versions.filter(canBuildOn)).toEqual(['20.19.0', '22.12.0', '24.0.0'])
  })
})

describe('why Electron does not start', () => {
  const healthy = {
    missingLibraries: [],
    isRoot: false,
    helper: '/home/anna/my games/chrome-sandbox',
    helperIsSetuid: false,
    appArmorRestricts: false,
    userNamespacesOff: false,
  }

  it.each([
    [
      { appArmorRestricts: true },
      /AppArmor.*sudo chmod 4755 '\/home\/anna\/my games\/chrome-sandbox'/s,
    ],
    [{ userNamespacesOff: true }, /user namespaces.*sudo chown root/s],
    [{ isRoot: true }, /as root.*ordinary user/],
    [
      { missingLibraries: ['libnss3.so'], appArmorRestricts: true },
      /libnss3\.so.*package manager/s,
    ],
  ])('has a cause and a cure for %j', (facts, explanation) => {
    expect(explainFailure({ ...healthy, ...facts })).toMatch(explanation)
  })

  it('does not blame a sandbox that can work', () => {
    expect(explainFailure(healthy)).toBeUndefined()
    expect(
      explainFailure({ ...healthy, appArmorRestricts: true, helperIsSetuid: true }),
    ).toBeUndefined()
  })
})
