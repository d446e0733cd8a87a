import { describe, expect, test } from 'vitest'
import { family } from '#engine/games/family/index'
import { GAMES } from '#engine/games/index'
import { explainerFor, Remarks } from '#main/table/bots/remarks'
import { talkingTable, talkOf } from './talking-table'

describe.each(GAMES)('the banter of a whole game of $id', async (game) => {
  const games = []
  for (const number of [1, 2, 3]) {
    const { said, result } = await talkOf(game, 'easy', number)
    games.push({ said: said.filter(({ words }) => words.cue), result })
  }

  test('opens with a greeting, and ends with the winner’s boast or a loser’s grumble', () => {
    for (const { said, result } of games) {
      const last = said.at(-1)
      expect(said[0].words.cue).toBe('greet')
      expect(last.words.cue).toBe(result.places[last.from.seat] === 1 ? 'gloat' : 'grumble')
    }
  })

  test('is lively, but leaves ten seconds between lines and repeats none', () => {
    for (const { said } of games) {
      const lines = said.slice(0, -1)
      expect(lines.length).toBeGreaterThanOrEqual(5)
      expect(lines.filter(({ time }, at) => time - lines[at - 1]?.time < 10_000)).toEqual([])
      const texts = lines.map(({ words }) => `${words.persona} ${words.cue} ${words.line}`)
      expect(new Set(texts).size).toBe(lines.length)
      expect(said.filter(({ from }) => from.seat === 0)).toEqual([])
    }
  })
})

test('the bot that Ada has wronged answers her coldly, also after a resume, and then lets another speak', async () => {
  const table = talkingTable(family)
  table.match.history.match.tell({ type: 'attacked', seat: 0, rival: 2 })
  const remarks = new Remarks(table)
  for (const to of [null, null, 'The Widow']) {
    const phrase = to ? 'oneMoment' : 'trustMe'
    await remarks.replyTo({ from: { seat: 0 }, to, words: { phrase } })
  }
  expect(table.said).toMatchObject([
    { from: { seat: 2 }, words: { replyTo: 'trustMe', feeling: 'furious' } },
    { words: { replyTo: 'trustMe', feeling: undefined } },
    { from: { seat: 2 }, to: 0, words: { replyTo: 'oneMoment', feeling: undefined } },
  ])
})

test('a repeated reason is counted for each hearer alone', () => {
  const table = talkingTable(family)
  const sayWhy = explainerFor(table, 1)
  for (const to of [0, 2, 2, 0]) sayWhy({ reason: 'truce', to })
  expect(table.said.map(({ words }) => words.line)).toEqual([0, 0, 1, 1])
})
