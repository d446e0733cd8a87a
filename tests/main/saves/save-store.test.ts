import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ProfileFile } from '#main/saves/profile-file'
import { SaveStore } from '#main/saves/save-store'
import { openDesk, ownHost } from '../evening'
import { folderForTest, sampleSave } from './sample'

const newShelf = () => new SaveStore(folderForTest(), 20_000_000)
const upTo = (lines, moves) => Buffer.from(lines.slice(0, moves + 1).join('\n'))
const movesOn = async (shelf) =>
  (await shelf.list()).map(({ moves }) => moves).sort((a, b) => a - b)

test('bad saves are listed with their cause and left untouched, and the others still list', async () => {
  const shelf = newShelf()
  const { text, result } = sampleSave()
  const files = ['', text.replace('\n', '\n?\n'), '{"backroom":9}\n', text]
  const path = (index) => join(shelf.folder, `${String(index).repeat(16)}.jsonl`)
  files.forEach((content, index) => writeFileSync(path(index), content))
  writeFileSync(join(shelf.folder, 'notes.txt'), 'not a game')

  const listed = (await shelf.list()).sort((a, b) => a.id.localeCompare(b.id))
  expect(listed.map(({ problem }) => problem?.reason)).toEqual([
    'saveEmpty',
    'saveDamaged',
    'saveTooNew',
    undefined,
  ])
  expect(listed[3].result).toEqual(result)
  expect(() => shelf.read('1'.repeat(16))).toThrow('damaged at line 2')
  expect(files.map((_, index) => readFileSync(path(index), 'utf8'))).toEqual(files)
})

test('importing a game again keeps the copy that has got further', async () => {
  const shelf = newShelf()
  const { lines } = sampleSave()
  const ids = [10, 20, 15, 20].map((moves) => shelf.import(upTo(lines, moves)))
  expect(new Set(ids).size).toBe(1)
  expect(await movesOn(shelf)).toEqual([20])
})

test('a copy that went another way, or is of the game in play, is kept beside ours', async () => {
  const shelf = newShelf()
  const { lines } = sampleSave()
  const id = shelf.import(upTo(lines, 10))
  shelf.import(upTo(lines, 12), id)
  shelf.import(upTo(lines.toSpliced(5, 0, '{"note":"exported"}'), 15))
  expect(await movesOn(shelf)).toEqual([10, 12, 14])
})

test('an import may have 20 MB, and a refused one leaves nothing behind', async () => {
  const host = await ownHost()
  const desk = await openDesk(host)
  const { text } = sampleSave()
  const refusals = [
    Buffer.from(text.padEnd(20_000_001)),
    Buffer.alloc(0),
    Buffer.from([0xff, 0xd8]),
  ]
  for (const [index, reason] of ['saveTooBig', 'saveEmpty', 'saveDamaged'].entries()) {
    expect(await desk.request(refusals[index])).toMatchObject({ type: 'refused', reason })
  }
  expect(readdirSync(join(host.data, 'games'))).toEqual([])
  expect(await desk.request(Buffer.from(text.padEnd(20_000_000)))).toMatchObject({ type: 'done' })
})

test('a profile that cannot be read is set aside whole, and not written over', () => {
  const folder = folderForTest()
  const logged = []
  writeFileSync(join(folder, 'profile.json'), '{"backroom":1,"po')
  new ProfileFile(folder, (line) => logged.push(line)).update({ port: 5000 })
  const aside = readdirSync(folder).find((file) => file !== 'profile.json')
  expect(readFileSync(join(folder, aside), 'utf8')).toBe('{"backroom":1,"po')
  expect(logged).toEqual([expect.stringContaining(aside)])
})
