import { describe, expect, test } from 'vitest'
import { parseSave } from '#main/saves/format'
import { replaySave } from '#main/saves/history'
import { sampleSave } from './sample'

const read = (saved) => replaySave(parseSave(Buffer.from(saved)))
const problemOf = (saved) => {
  try {
    read(saved)
  } catch ({ reason, detail }) {
    return { reason, detail }
  }
}

describe.each(['prohis', 'family'])('a save of %s', (game) => {
  test.each([
    ['as it was written', (text) => text],
    ['with Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['with old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['with a byte order mark', (text) => '\ufeff' + text],
    ['with no last line end', (text) => text.trimEnd()],
    ['with blank lines and spaces', (text) => '\n' + text.replaceAll('\n', ' \t\n\n  ')],
    ['saved again as Latin-1', (text) => Buffer.from(text, 'latin1')],
  ])('reads the same %s', (_, resave) => {
    const { text, moves, result, names } = sampleSave(game)
    const history = read(resave(text))
    expect([history.moves, history.match.result]).toEqual([moves, result])
    expect(history.holders.map(({ name }) => name)).toEqual(names)
    expect(history.text).toBe(text)
  })

  test('torn anywhere in its last line opens at the last whole move', () => {
    const { text, lines, moves } = sampleSave(game)
    const whole = text.length - lines.at(-1).length - 1
    for (let end = whole; end < text.length - 1; end++) {
      expect(read(text.slice(0, end)).moves).toEqual(moves.slice(0, -1))
    }
    for (const zeroed of ['\0'.repeat(40), '\0'.repeat(9) + text.slice(whole + 9)]) {
      expect(read(text.slice(0, whole) + zeroed).moves).toEqual(moves.slice(0, -1))
    }
  })

  test('with a whole last line that was spoilt is damaged, and not torn', () => {
    const { text, lines } = sampleSave(game)
    const spoilt = text.replace(/}\n$/, ',}\n')
    expect(problemOf(spoilt)).toEqual({ reason: 'saveDamaged', detail: String(lines.length) })
  })

  test.each([
    ['half a line', (lines) => lines.with(9, lines[9].slice(0, 12))],
    ['a line twice', (lines) => lines.toSpliced(9, 0, lines[8])],
    ['a move of no game', (lines) => lines.with(9, lines[9].replace('"type":"', '"type":"x'))],
    [
      'a seat that is not there',
      (lines) => lines.with(9, lines[9].replace(/"seat":\d/, '"seat":5')),
    ],
    ['something else', (lines) => lines.with(9, '[1, 2]')],
  ])('with %s in the middle names the line', (_, damage) => {
    const { lines } = sampleSave(game)
    expect(problemOf(damage(lines).join('\n'))).toEqual({ reason: 'saveDamaged', detail: '10' })
  })

  test('with any one move cut from the middle is refused', () => {
    const { lines } = sampleSave(game)
    for (let cut = 1; cut < 25; cut++) {
      expect(problemOf(lines.toSpliced(cut, 1).join('\n')).reason).toBe('saveDamaged')
    }
  })
})

test.each([
  ['empty', ' \r\n', { reason: 'saveEmpty' }],
  [
    'from a newer version',
    '{"backroom":3}\nanything\nat all',
    { reason: 'saveTooNew', detail: '3' },
  ],
  ['something else', 'Dear Ada,\n', { reason: 'saveDamaged', detail: '1' }],
  [
    'UTF-16',
    Buffer.from('\ufeff{"backroom":1}', 'utf16le'),
    { reason: 'saveDamaged', detail: '1' },
  ],
])('a save that is %s says so', (_, saved, problem) => {
  expect(problemOf(saved)).toEqual(problem)
})

test('a save of a game that this release lacks names the game', () => {
  const saved = sampleSave().text.replace('"prohis"', '"poker"')
  expect(problemOf(saved)).toEqual({ reason: 'unknownGame', detail: 'poker' })
})
