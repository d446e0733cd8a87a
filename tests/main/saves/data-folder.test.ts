import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { holdDataFolder } from '#main/saves/data-folder'
import { readGame } from '#main/saves/game-file'
import { requireLinuxTool, whyNotInstalled } from '#tests/required-tools'
import { anyMove, notes, ownHost, playUntil, settle, SHORT, started } from '../evening'
import { HostProcess, ROOMY } from '../host-process'
import { folderForTest } from './sample'

const IN_USE = 'Another Backroom is using'
const PATIENCE = { timeout: 60_000 }
const onUnix = test.runIf(process.platform !== 'win32')

/** Root writes anywhere, so a host that root starts gives up that right. */
const OBEYING_MODES = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : []
const chmod = (mode, path) => execFileSync('chmod', ['-R', mode, path])

async function hold(folder) {
  const listeners = { onLost: vi.fn(), onRetaken: vi.fn() }
  const release = await holdDataFolder(folder, listeners)
  onTestFinished(release)
  return { release, ...listeners }
}

test.each([
  ['a folder', 'data'],
  ['a folder whose path is too long for a socket', 'long'.repeat(30)],
])('%s has one holder at a time, and nothing is left in it', async (_, name) => {
  const folder = join(folderForTest(), name)
  const { release } = await hold(folder)
  await expect(hold(folder)).rejects.toThrow(IN_USE)
  release()
  expect(readdirSync(folder)).toEqual([])
  await hold(folder)
})

test('a start clears the drafts of a killed write, and no other file', async () => {
  const folder = folderForTest()
  mkdirSync(join(folder, 'games'))
  const files = ['profile.json.draft', 'games/a.jsonl.draft', 'games/a.jsonl', 'letter.draft']
  for (const file of files) writeFileSync(join(folder, file), '')
  await hold(folder)
  expect(files.filter((file) => existsSync(join(folder, file)))).toEqual(files.slice(2))
})

onUnix('the lock folder that release 0.1.0 left when it was killed stops no start', async () => {
  const folder = folderForTest()
  mkdirSync(join(folder, 'host.lock'))
  await hold(folder)
  await expect(hold(folder)).rejects.toThrow(IN_USE)
})

onUnix('a touch of the lock does nothing, and a removed lock is taken again', async () => {
  const folder = folderForTest()
  const { onLost, onRetaken } = await hold(folder)
  utimesSync(join(folder, 'host.lock'), 1, 1)
  await expect(hold(folder)).rejects.toThrow(IN_USE)
  rmSync(folder, { recursive: true })
  await vi.waitFor(() => expect(onRetaken).toHaveBeenCalledOnce(), PATIENCE)
  await expect(hold(folder)).rejects.toThrow(IN_USE)
  expect(onLost).not.toHaveBeenCalled()
})

onUnix('a sleeping host keeps its folder, and stops only if another truly took it', async () => {
  const first = await ownHost()
  const second = new HostProcess({ data: first.data })
  onTestFinished(() => second.kill())
  first.process.kill('SIGSTOP')
  await expect(second.start('--port', '0')).rejects.toThrow(IN_USE)
  rmSync(join(first.data, 'host.lock'))
  await second.start('--port', '0')
  first.process.kill('SIGCONT')
  expect(await first.exited).toEqual([1, null])
  expect(first.errors.trim()).toBe(
    `Another Backroom has taken the data folder ${first.data}, so this one stops.`,
  )
})

test('a killed host starts again with the same process id, as in a container', async ({ skip }) => {
  const container = ['unshare', '--map-root-user', '--pid', '--kill-child']
  requireLinuxTool(skip, whyNoContainer(container))
  const host = await ownHost({ launcher: container })
  const twin = new HostProcess({ data: host.data, launcher: container })
  await expect(twin.start('--port', '0')).rejects.toThrow(IN_USE)
  await host.kill()
  expect(existsSync(join(host.data, 'host.lock'))).toBe(true)
  await host.start()
})

function whyNoContainer([program, ...flags]) {
  try {
    execFileSync(program, [...flags, 'true'], { stdio: 'ignore' })
  } catch {
    return 'unshare cannot make a process namespace'
  }
}

test('a start on a folder that cannot be written names it, and the cause', async ({ skip }) => {
  requireLinuxTool(skip, whyNotInstalled('setpriv'))
  const folder = folderForTest()
  chmod('a-w', folder)
  for (const data of [folder, join(folder, 'inner')]) {
    const host = new HostProcess({ data, launcher: OBEYING_MODES })
    await expect(host.start('--port', '0')).rejects.toThrow('The host ended')
    expect([await host.exited, host.errors]).toEqual([
      [1, null],
      `backroom: The folder ${data} cannot be written: this user has no permission to write there (EACCES).\n`,
    ])
  }
})

test('play waits while the folder is read-only, and the true cause is named', async ({ skip }) => {
  requireLinuxTool(skip, whyNotInstalled('setpriv'))
  const host = await ownHost({ launcher: OBEYING_MODES, limits: ROOMY })
  const { players, owner } = await started(host)
  const mover = players.find((player) => player.isAwaited)
  chmod('a-w', host.data)
  expect(await mover.play(anyMove(mover))).toBe('notSaved')
  await vi.waitFor(() => expect(host.errors).toContain('no permission to write'), PATIENCE)
  chmod('u+w', host.data)
  expect(await mover.play(anyMove(mover))).toBeUndefined()
  expect(readGame(host.savePath(owner.match)).moves).toHaveLength(1)
})

onUnix(
  'every acknowledged move is on disk, whatever is done to the file or its folders',
  async () => {
    const host = await ownHost()
    const { players, owner } = await started(host, 'prohis', 3)
    const path = host.savePath(owner.match)
    const acknowledged = () => players.reduce((sum, { lastMove }) => sum + lastMove, 0)
    const mishaps = [
      () => (copyFileSync(path, `${path}.tmp`), renameSync(`${path}.tmp`, path)),
      () => rmSync(path),
      () => rmSync(host.data, { recursive: true, maxRetries: 5 }),
    ]
    for (const mishap of mishaps) {
      const goal = acknowledged() + 3
      mishap()
      await playUntil(players, () => acknowledged() >= goal)
      expect(readGame(path).moves).toHaveLength(goal)
    }
    await vi.waitFor(() => readFileSync(join(host.data, 'profile.json')), PATIENCE)
    expect(host.errors).toBe('')
  },
)

test('an export on a full disk gives the file, and the table is still told', async ({ skip }) => {
  requireLinuxTool(skip, whyNotInstalled('prlimit'))
  const host = await ownHost()
  const { players, owner, desk } = await started(host, 'prohis', 3, SHORT)
  const save = owner.match
  const room = (bytes) =>
    execFileSync('prlimit', [`--pid=${host.process.pid}`, `--fsize=${bytes}:`])
  const exportsIn = (text) => text.split('{"note":"exported"}').length - 1
  const onDisk = () => exportsIn(readFileSync(host.savePath(save), 'utf8'))

  room(1)
  const inPlay = await desk.request({ type: 'exportSave', save })
  await settle(players)
  expect([exportsIn(inPlay.answer.text), onDisk()]).toEqual([1, 0])
  expect(players.map(notes)).toMatchObject(Array(3).fill([{ note: 'exported' }]))
  room('unlimited')
  await vi.waitFor(() => expect(onDisk()).toBe(1), PATIENCE)

  await desk.request({ type: 'closeTable' })
  room(1)
  const putAway = await desk.request({ type: 'exportSave', save })
  expect([exportsIn(putAway.answer.text), onDisk()]).toEqual([2, 1])
  room('unlimited')
  await vi.waitFor(() => expect(onDisk()).toBe(2), PATIENCE)
})
