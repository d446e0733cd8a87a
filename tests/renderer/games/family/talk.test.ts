import { describe, expect, test } from 'vitest'
import { PERSONAS } from '#engine/core/cast'
import { REASONS } from '#engine/games/family/reasons'
import { lineWith } from '#renderer/games/family/deals/offer-line'
import en from '../../../../renderer/games/family/locales/en.json'
import it from '../../../../renderer/games/family/locales/it.json'

describe.each(Object.entries({ en, it }))('in %s', (_, { talk }) => {
  test('every character has a line of its own for every reason', () => {
    expect(Object.keys(talk)).toEqual(REASONS)
    const lines = REASONS.flatMap((reason) => PERSONAS.map((persona) => talk[reason][persona]))
    expect(new Set(lines.filter(Boolean)).size).toBe(REASONS.length * PERSONAS.length)
  })

  test('a line names a sum exactly when its offer has one', () => {
    for (const reason of REASONS) {
      const hasSum = /^(sell|buy|askMore|offerLess)/.test(reason)
      for (const line of Object.values(talk[reason])) {
        expect(line.includes('{sum}'), line).toBe(hasSum)
      }
    }
  })
})

test('an offer is shown with its maker’s latest pitch, and never with another price', () => {
  const said = (seat, reason, sum) => ({ from: { seat }, words: { persona: 'sal', reason, sum } })
  const chat = [said(1, 'sellPeace', 9), said(1, 'askMore', 7), said(2, 'truce'), said(1, 'float')]
  expect(lineWith({ from: 1, sum: 7 }, chat)).toBe(chat[1].words)
  expect(lineWith({ from: 2, sum: 0 }, chat)).toBe(chat[2].words)
  expect(lineWith({ from: 1, sum: 9 }, chat)).toBeUndefined()
  expect(lineWith({ from: 3, sum: 7 }, chat)).toBeUndefined()
})
