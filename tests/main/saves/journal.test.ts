import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { Journal } from '#main/saves/journal'
import { writeWhole } from '#main/saves/whole-file'
import { folderForTest } from './sample'

vi.mock('node:fs', async (original) => {
  const real = await original()
  return { ...real, fdatasyncSync: vi.fn(real.fdatasyncSync) }
})
afterEach(() => void vi.resetAllMocks())

function journalOf(...lines) {
  const path = join(folderForTest(), 'data', 'games', 'game.jsonl')
  writeWhole(path, 'header\n')
  const journal = new Journal(path, (line) => `${line}\n`)
  onTestFinished(() => journal.close())
  for (const line of lines) journal.append(line)
  const read = () => fs.readFileSync(path, 'utf8')
  return { path, journal, read, files: () => fs.readdirSync(dirname(path)) }
}

function replaceWithCopy(path) {
  fs.copyFileSync(path, `${path}.tmp`)
  fs.renameSync(`${path}.tmp`, path)
}

const MISHAPS = [
  ['replaced by a copy', replaceWithCopy],
  ['touched', (path) => fs.utimesSync(path, 1, 1)],
  ['removed', (path) => fs.rmSync(path)],
  ['emptied', (path) => fs.truncateSync(path)],
  ['put back as it was earlier', (path) => fs.writeFileSync(path, 'header\non')],
  ['removed with its folders', (path) => fs.rmSync(dirname(dirname(path)), { recursive: true })],
  ['moved away with its folder', (path) => fs.renameSync(dirname(path), `${dirname(path)}-old`)],
]

test.each(MISHAPS)('a file that is %s is whole after the next line', (_, mishap) => {
  const { path, journal, read, files } = journalOf('one')
  mishap(path)
  journal.append('two')
  expect([read(), files()]).toEqual(['header\none\ntwo\n', ['game.jsonl']])
})

test.each(MISHAPS)('a file that is %s is put right with no next line, too', (_, mishap) => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const { path, read } = journalOf('one')
  mishap(path)
  vi.advanceTimersByTime(1000)
  expect(read()).toBe('header\none\n')
})

test('a line does not count until it is in the file that has the name', () => {
  const { path, journal, read } = journalOf('one')
  fs.fdatasyncSync.mockImplementationOnce(() => {
    fs.writeFileSync(`${path}.tmp`, 'header\none\n')
    fs.rmSync(path)
    fs.renameSync(`${path}.tmp`, path)
  })
  journal.append('two')
  expect(read()).toBe('header\none\ntwo\n')
})

test('a copy with other lines, as from another machine, is kept beside the file', () => {
  const { path, journal, read, files } = journalOf('one')
  fs.writeFileSync(path, 'header\nelsewhere\n')
  journal.append('two')
  const [beside] = files().filter((name) => name !== 'game.jsonl')
  expect(read()).toBe('header\none\ntwo\n')
  expect(fs.readFileSync(join(dirname(path), beside), 'utf8')).toBe('header\nelsewhere\n')
})

test('a line that fails is cut off, and the error names the folder and the cause', () => {
  const { path, journal, read } = journalOf('one')
  fs.fdatasyncSync.mockImplementationOnce(() => {
    throw Object.assign(new Error(), { code: 'EROFS' })
  })
  expect(() => journal.append('refused')).toThrow(
    `The folder ${dirname(path)} cannot be written: the disk is read-only (EROFS).`,
  )
  expect(read()).toBe('header\none\n')
  journal.append('two')
  expect(read()).toBe('header\none\ntwo\n')
})
