import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { holdDataFolder } from '#main/saves/data-folder'
import { scratchFolder } from '../host-process'

/** A folder with a fresh lock, and these processes signed in. */
function locked(...pids) {
  const folder = scratchFolder()
  onTestFinished(() => rmSync(folder, { recursive: true }))
  mkdirSync(join(folder, 'host.lock'))
  for (const pid of pids) writeFileSync(join(folder, `host.${pid}.earlier`), '')
  return folder
}

const NO_PROCESS = 2 ** 30

test.each([
  ['in play', [NO_PROCESS]],
  ['and so was the next while it started', [NO_PROCESS, NO_PROCESS + 1]],
])('the lock of a host that was killed %s is taken at once, and nothing is left', (_, pids) => {
  const folder = locked(...pids)
  const release = holdDataFolder(folder, () => {})
  expect(() => holdDataFolder(folder, () => {})).toThrow('Another Backroom is using')
  release()
  expect(readdirSync(folder)).toEqual([])
})

test('the lock of a host that is running is left to it', () => {
  const folder = locked(NO_PROCESS, process.ppid)
  const before = readdirSync(folder)
  expect(() => holdDataFolder(folder, () => {})).toThrow('Another Backroom is using')
  expect(readdirSync(folder)).toEqual(before)
})
