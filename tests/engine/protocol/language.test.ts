import { expect, test } from 'vitest'
import { pickLanguage, pluralCategories, pluralRule } from '#engine/protocol/language'

test.each([
  [['it-CH', 'en'], 'it'],
  [['de', 'IT'], 'it'],
  [['it_IT'], 'it'],
  [['pt-BR'], 'pt-BR'],
  [['pt-AO'], 'pt'],
  [['zh-Hant-TW'], 'zh-Hant'],
  [['zh'], 'zh-Hans'],
  [['fil'], 'en'],
  [[], 'en'],
])('a device that wants %j gets %s', (wanted, expected) => {
  const available = ['en', 'fi', 'it', 'pt-BR', 'pt', 'zh-Hans', 'zh-Hant']
  expect(pickLanguage(wanted, available)).toBe(expected)
})

// The expected forms are those of Unicode's plural rules.
test.each([
  ['en', 'one|other', { 0: 'other', 1: 'one', 2: 'other', 21: 'other' }],
  ['en', 'none|one|other', { 0: 'none', 1: 'one', 2: 'other' }],
  ['it', 'one|other', { 0: 'other', 1: 'one', 1_000_000: 'other' }],
  ['fr', 'one|other', { 0: 'one', 1: 'one', 2: 'other' }],
  ['pl', 'one|few|many', { 0: 'many', 1: 'one', 3: 'few', 5: 'many', 12: 'many', 22: 'few' }],
  ['ru', 'none|one|few|many', { 0: 'none', 1: 'one', 11: 'many', 21: 'one', 24: 'few' }],
  ['ar', 'zero|one|two|few|many|other', { 0: 'zero', 2: 'two', 11: 'many', 100: 'other' }],
  ['ja', 'other', { 0: 'other', 1: 'other' }],
  ['pl', 'one|rest', { 1: 'one', 3: 'rest', 5: 'rest' }],
])('%s picks among "%s"', (language, message, expected) => {
  const forms = message.split('|')
  for (const [count, form] of Object.entries(expected))
    expect(forms[pluralRule(language)(Number(count), forms.length)], count).toBe(form)
})

test('a translator need not write a form for millions or fractions', () => {
  expect(pluralCategories('it')).toEqual(['one', 'other'])
  expect(pluralCategories('pl')).toEqual(['one', 'few', 'many'])
})
