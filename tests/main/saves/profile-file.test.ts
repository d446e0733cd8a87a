import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ProfileFile } from '#main/saves/profile-file'
import { folderForTest } from './sample'

const GOOD = JSON.parse(readFileSync('tests/fixtures/profile.json', 'utf8'))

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
  ['one game’s record', { record: { ...record, chess: { played: -1 } } }, { record }],
])('a profile with one bad field keeps the rest: %s', (_, damage, repaired) => {
  const stored = openDamaged(JSON.stringify({ ...GOOD, profile: { ...GOOD.profile, ...damage } }))
  expect(stored.port).toBe(GOOD.port)
  expect(stored.profile).toEqual({ ...GOOD.profile, ...repaired })
})

test('a bad port costs only the port', () => {
  expect(openDamaged(JSON.stringify({ ...GOOD, port: 0 }))).toMatchObject({ ...GOOD, port: 4747 })
})

test.each([
  ['is not JSON', '{"backroom":1,"po'],
  ['is from a newer release', JSON.stringify({ ...GOOD, backroom: 99 })],
])('a profile that %s is set aside whole', (_, text) => {
  expect(openDamaged(text).profile.name).toBe('')
})
