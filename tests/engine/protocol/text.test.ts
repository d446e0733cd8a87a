import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distinctName } from '#engine/protocol/distinct-name'
import { isLongerThan, tidy } from '#engine/protocol/text'

const anyText = fc.string({ unit: 'binary' })
const seeded = { seed: 1, numRuns: 500 }

test.each([
  ['  Ada \t Lee\r\n', 'Ada Lee'],
  ['Ada\u00a0Lee', 'Ada Lee'],
  ['Niccolo\u0300', 'Niccolò'],
  ['\u001b]0;title\u0007Ada\u009b', ']0;titleAda'],
  ['\u202eadA', 'adA'],
  ['<i>{x}</i>/\\', '<i>{x}</i>/\\'],
  ['👨‍👩‍👧 ليلى', '👨‍👩‍👧 ليلى'],
  ['\u200b\u2800\ufeff', ''],
])('%j is tidied to %j', (typed, shown) => {
  expect(tidy(typed)).toBe(shown)
})

test('tidy text holds no control character, and tidying it again changes nothing', () => {
  const holds = (text) =>
    !/[\p{Cc}\u2028\u2029]/u.test(tidy(text)) && tidy(tidy(text)) === tidy(text)
  expect(fc.check(fc.property(anyText, holds), seeded).counterexample).toBeNull()
})

test('length counts what a reader would, but one character cannot be endless', () => {
  expect(isLongerThan('🇮🇹'.repeat(3), 3)).toBe(false)
  expect(isLongerThan('🇮🇹'.repeat(4), 3)).toBe(true)
  expect(isLongerThan('👩‍'.repeat(100), 3)).toBe(true)
})

test('a name that is taken gets the first free number', () => {
  expect(distinctName('Ada', ['Bruno'])).toBe('Ada')
  expect(distinctName('Ada', ['ada', 'Ada 2'])).toBe('Ada 3')
})

test.each([
  ['Cyrillic', 'Ada', '\u0410d\u0430'],
  ['Cyrillic capitals', 'Hope', '\u041d\u043e\u0440\u0435'],
  ['Greek', 'Nino', '\u039din\u03bf'],
  ['Armenian', 'Lou', 'L\u0585\u057d'],
  ['Cherokee', 'ADA', '\u13aa\u13a0\u13aa'],
  ['an accent on a Cyrillic letter', 'Zoë', 'Zo\u0451'],
  ['a small l for a capital I', 'Ivo', 'lvo'],
])('a name that differs only by look-alikes is numbered: %s', (_, taken, typed) => {
  expect(distinctName(typed, [taken])).toBe(`${typed} 2`)
  expect(distinctName(taken, [typed])).toBe(`${taken} 2`)
})

test('names that look different stay as they are, in any script', () => {
  const names = ['Ada', 'Ida', 'Zoe', 'Zoë', 'Иван', 'Ivan', 'Νίκος', 'ليلى']
  expect(names.map((name, at) => distinctName(name, names.slice(0, at)))).toEqual(names)
})
