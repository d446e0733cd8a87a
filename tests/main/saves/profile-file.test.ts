import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ProfileFile } from '#main/saves/profile-file'
import { folderForTest } from './sample'

const FORMAT_1 = JSON.parse(readFileSync('tests/fixtures/profile.json', 'utf8'))
const ladder = { prohis: ['countyLine'] }
const GOOD = { ...FORMAT_1, backroom: 2, profile: { ...FORMAT_1.profile, ladder } }

test('a profile of format 1 opens whole, and is saved as format 2 with its ladder', () => {
  const folder = folderForTest()
  const logged = []
  const open = () => new ProfileFile(folder, (line) => logged.push(line))
  copyFileSync('tests/fixtures/profile.json', join(folder, 'profile.json'))
  const file = open()
  expect(file.stored).toEqual({ ...GOOD, profile: { ...FORMAT_1.profile, ladder: {} } })

  file.update({ profile: { ...file.stored.profile, ladder } })
  expect(JSON.parse(readFileSync(join(folder, 'profile.json'), 'utf8'))).toEqual(GOOD)
  expect(open().stored).toEqual(GOOD)
  expect([readdirSync(folder), logged]).toEqual([['profile.json'], []])
})

/** Opens a profile with this text, and checks that a copy was kept and named in the log. */
function openDamaged(text) {
  const folder = folderForTest()
  const logged = []
  writeFileSync(join(folder, 'profile.json'), text)
  const { stored } = new ProfileFile(folder, (line) => logged.push(line))
  const aside = readdirSync(folder).find((file) => file !== 'profile.json')
  expect(readFileSync(join(folder, aside), 'utf8')).toBe(text)
  expect(new ProfileFile(folder, (line) => logged.push(line)).stored).toEqual(stored)
  expect(logged).toEqual([expect.stringContaining(aside)])
  return stored
}

const { tickets, record } = GOOD.profile
test.each([
  ['a setting', { sound: 'yes' }, { sound: true }],
  ['a missing field', { name: undefined }, { name: '' }],
  ['a list that is none', { counted: 7 }, { counted: [] }],
  ['one ticket', { tickets: [{ address: 1 }, ...tickets] }, { tickets }],
  ['one game’s ladder', { ladder: { ...ladder, family: 3 } }, { ladder }],
  ['one game’s record', { record: { ...record, chess: { played: -1 } } }, { record }],
])('a profile with one bad field keeps the rest: %s', (_, damage, repaired) => {
  const stored = openDamaged(JSON.stringify({ ...GOOD, profile: { ...GOOD.profile, ...damage } }))
  expect(stored.port).toBe(GOOD.port)
  expect(stored.profile).toEqual({ ...GOOD.profile, ...repaired })
})

test('a bad port costs only the port, in either format', () => {
  expect(openDamaged(JSON.stringify({ ...FORMAT_1, port: 0 })).profile).toMatchObject(
    FORMAT_1.profile,
  )
  expect(openDamaged(JSON.stringify({ ...GOOD, port: 0 }))).toMatchObject({ ...GOOD, port: 4747 })
})

test.each([
  ['is not JSON', '{"backroom":1,"po'],
  ['is from a newer release', JSON.stringify({ ...GOOD, backroom: 99 })],
])('a profile that %s is set aside whole', (_, text) => {
  expect(openDamaged(text).profile.name).toBe('')
})
