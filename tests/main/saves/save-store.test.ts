import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { replaySave } from '#main/saves/history'
import { SaveStore } from '#main/saves/save-store'
import { openDesk, ownHost } from '../evening'
import { folderForTest, sampleSave } from './sample'

vi.mock('#main/saves/history', { spy: true })

const newStore = () => new SaveStore(join(folderForTest(), 'games'), 20_000_000)
const upTo = (lines, moves) => Buffer.from(lines.slice(0, moves + 1).join('\n'))
const movesOn = async (store) =>
  (await store.list()).map(({ moves }) => moves).sort((a, b) => a - b)

test('bad saves are listed with their cause and left untouched, and the others still list', async () => {
  const store = newStore()
  const { text, result } = sampleSave()
  const files = ['', text.replace('\n', '\n?\n'), '{"backroom":9}\n', text]
  const path = (index) => join(store.folder, `${String(index).repeat(16)}.jsonl`)
  files.forEach((content, index) => writeFileSync(path(index), content))
  writeFileSync(join(store.folder, 'notes.txt'), 'not a game')

  const listed = (await store.list()).sort((a, b) => a.id.localeCompare(b.id))
  expect(listed.map(({ problem }) => problem?.reason)).toEqual([
    'saveEmpty',
    'saveDamaged',
    'saveTooNew',
    undefined,
  ])
  expect(listed[3].result).toEqual(result)
  expect(() => store.read('1'.repeat(16))).toThrow('damaged at line 2')
  expect(files.map((_, index) => readFileSync(path(index), 'utf8'))).toEqual(files)
})

test('importing a game again keeps the copy that has got further', async () => {
  const store = newStore()
  const { lines } = sampleSave()
  const ids = [10, 20, 15, 20].map((moves) => store.import(upTo(lines, moves)))
  expect(new Set(ids).size).toBe(1)
  expect(await movesOn(store)).toEqual([20])
})

test('a copy that went another way, or is of the game in play, is kept beside ours', async () => {
  const store = newStore()
  const { lines } = sampleSave()
  const id = store.import(upTo(lines, 10))
  store.import(upTo(lines, 12), id)
  store.import(upTo(lines.toSpliced(5, 0, '{"note":"exported"}'), 15))
  expect(await movesOn(store)).toEqual([10, 12, 14])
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

test('importing one diverged file twice keeps one copy of it, which can then grow', async () => {
  const store = newStore()
  const { lines } = sampleSave()
  const diverged = lines.toSpliced(5, 0, '{"note":"exported"}')
  store.import(upTo(lines, 10))
  const ids = [15, 15, 12].map((length) => store.import(upTo(diverged, length)))
  expect(await movesOn(store)).toEqual([10, 14])
  ids.push(store.import(upTo(diverged, 21)))
  expect(await movesOn(store)).toEqual([10, 20])
  expect(new Set(ids).size).toBe(1)
})

test('an export that is put into the folder under its own name is a save like any other', async () => {
  const store = newStore()
  const { lines } = sampleSave()
  const name = 'backroom-prohis-2026-12-31-4d48 (1).jsonl'
  writeFileSync(join(store.folder, name), upTo(lines, 10))
  const [{ id, moves }] = await store.list()
  expect(moves).toBe(10)
  expect(store.import(upTo(lines, 10))).toBe(id)

  const journal = store.open(store.read(id))
  journal.append(JSON.parse(lines[11]))
  journal.close()
  expect(await store.list()).toMatchObject([{ id, moves: 11 }])
  expect(readdirSync(store.folder)).toEqual([name])
  store.delete(id)
  expect(await store.list()).toEqual([])
})

/** The games get older from first to last. */
function storeWith(texts) {
  const store = newStore()
  const paths = texts.map((_, at) => join(store.folder, `${String(at).padStart(16, '0')}.jsonl`))
  for (const [at, path] of paths.entries()) {
    writeFileSync(path, texts[at])
    utimesSync(path, 1e9 - at, 1e9 - at)
  }
  replaySave.mockClear()
  return { store, paths }
}

test('a later start replays only the saves that have changed, or all if the index is damaged', async () => {
  const { text, lines } = sampleSave()
  const { store, paths } = storeWith(Array(12).fill(text))
  const early = []
  const first = await store.list((newest) => early.push(newest))
  expect(early).toEqual([first.slice(0, 5), first.slice(0, 10)])
  const restart = async () => {
    replaySave.mockClear()
    const listed = await new SaveStore(store.folder, 1).list()
    return { listed, replays: replaySave.mock.calls.length }
  }
  expect(await restart()).toEqual({ listed: first, replays: 0 })

  writeFileSync(paths[0], upTo(lines, 3))
  const changed = await restart()
  expect(changed).toMatchObject({ listed: [{ moves: 3 }, ...first.slice(1)], replays: 1 })
  writeFileSync(`${store.folder}-index.json`, '{"version":')
  expect(await restart()).toEqual({ ...changed, replays: 12 })
})

test('finding the latest unfinished game replays none that is older', async () => {
  const { text, lines } = sampleSave()
  const { store } = storeWith([text, upTo(lines, 3), upTo(lines, 4), text])
  expect(await store.latestUnfinished()).toBe('1'.padStart(16, '0'))
  expect(replaySave).toHaveBeenCalledTimes(2)
})

test('a format 1 game becomes format 2 when it goes on, and is still the same game', () => {
  const store = newStore()
  const { lines } = sampleSave('family')
  const released = [lines[0].replace('"backroom":2', '"backroom":1'), ...lines.slice(1)]
  const fileOf = (id) => readFileSync(join(store.folder, `${id}.jsonl`), 'utf8')
  const id = store.import(upTo(released, 5))
  expect(fileOf(id)).toBe(`${upTo(released, 5)}\n`)
  store.open(store.read(id)).close()
  expect(fileOf(id)).toBe(`${upTo(lines, 5)}\n`)
  expect(store.import(upTo(released, 3))).toBe(id)

  expect(store.import(upTo(released, Infinity))).toBe(id)
  store.open(store.read(id)).close()
  expect(fileOf(id)).toMatch(/^{"backroom":1,/)
})
