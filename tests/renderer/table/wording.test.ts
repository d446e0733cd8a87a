import { expect, test } from 'vitest'
import en from '../../../renderer/locales/en/bots.json'
import it from '../../../renderer/locales/it/bots.json'
import { CUES } from '#engine/core/bot'
import { FEELINGS } from '#engine/core/feelings'
import { PERSONAS } from '#engine/core/cast'
import { LINES_A_CUE, PHRASES } from '#engine/protocol/words'
import { wordingOf } from './speaker'

const MESSAGES = {
  paid: '{who} pays {what}.',
  crates: 'one crate | {count} crates',
  waiting: '{who}…',
}

const wordingFor = (names: string[], locale?: string) => wordingOf(MESSAGES, names, locale)

const paid = (count: number) => ({
  key: 'paid',
  blanks: { who: { seat: 0 }, what: { key: 'crates', blanks: { count } } },
})

test('blanks take names, and words of their own with a plural', async () => {
  const { say } = await wordingFor(['Ada'])
  expect([say(paid(1)), say(paid(3))]).toEqual(['Ada pays one crate.', 'Ada pays 3 crates.'])
})

test('a list is joined as the language does', async () => {
  const words = { key: 'waiting', blanks: { who: [{ seat: 0 }, { seat: 1 }] } }
  expect((await wordingFor(['Ada', 'Bea'])).say(words)).toBe('Ada and Bea…')
  expect((await wordingFor(['Ada', 'Bea'], 'it')).say(words)).toBe('Ada e Bea…')
})

test('a name that looks like a message or like markup stays as typed', async () => {
  const name = '{what} | @:paid <b>$&'
  const { runs } = await wordingFor([name])
  expect(runs(paid(1))).toEqual([
    { text: '' },
    { text: name, seat: 0 },
    { text: ' pays one crate.' },
  ])
})

test('a right-to-left name is fenced off from its sentence', async () => {
  expect((await wordingFor(['דנה'])).say(paid(2))).toBe('\u2068דנה\u2069 pays 2 crates.')
})

test.each([en, it])('every bot has every line that the host may pick', (lines) => {
  for (const persona of PERSONAS) {
    for (const cue of CUES) expect(new Set(lines[persona][cue]).size).toBe(LINES_A_CUE)
    expect(Object.keys(lines[persona].replies)).toEqual([...PHRASES, ...FEELINGS])
  }
})
