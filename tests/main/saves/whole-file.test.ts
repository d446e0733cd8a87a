import * as fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { writeWhole } from '#main/saves/whole-file'
import { scratchFolder } from '../host-process'

// Linux's own disks give none of these errors, so the calls are made to.
vi.mock('node:fs', async (original) => {
  const real = await original()
  return { ...real, renameSync: vi.fn(real.renameSync), fsyncSync: vi.fn(real.fsyncSync) }
})

const failing = (code) => () => {
  throw Object.assign(new Error(code), { code })
}

let folder, path
beforeEach(() => {
  folder = scratchFolder()
  path = join(folder, 'game')
  fs.writeFileSync(path, 'old')
})
afterEach(() => {
  vi.resetAllMocks()
  fs.rmSync(folder, { recursive: true })
})

const kept = () => [fs.readdirSync(folder), fs.readFileSync(path, 'utf8')]

test('a file that a virus scanner holds for a moment is replaced once it lets go', () => {
  fs.renameSync.mockImplementationOnce(failing('EPERM')).mockImplementationOnce(failing('EBUSY'))
  writeWhole(path, 'new')
  expect(kept()).toEqual([['game'], 'new'])
})

test('a file that stays held is left as it was, with the reason', () => {
  fs.renameSync.mockImplementation(failing('EPERM'))
  expect(() => writeWhole(path, 'new')).toThrow('EPERM')
  expect(kept()).toEqual([['game'], 'old'])
})

test.runIf(process.platform !== 'win32')(
  'a folder that cannot be synced still takes a file, but a failing disk is reported',
  () => {
    fs.fsyncSync.mockImplementation(failing('EINVAL'))
    writeWhole(path, 'new')
    expect(kept()).toEqual([['game'], 'new'])
    fs.fsyncSync.mockImplementation(failing('EIO'))
    expect(() => writeWhole(path, 'newer')).toThrow('EIO')
  },
)
