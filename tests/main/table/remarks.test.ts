import { describe, expect, test } from 'vitest'
import { EVEN_TEMPER } from '#engine/core/bot'
import { CAST } from '#engine/core/cast'
import { GAMES } from '#engine/games/index'
import { newHeader, newHolder } from '#main/saves/game-file'
import { History } from '#main/saves/history'
import { Remarks } from '#main/table/bots/remarks'
import { randomOf, seedOf } from '#tests/engine/seeded'
import { TestClock } from '../party/hosts'

const PORTRAITS = ['fedora', 'sal', 'widow', 'deacon']

/** Ada and three characters. `said` gets each line, with the time. */
function tableOf(game, number = 1) {
  const holders = PORTRAITS.map((portrait) =>
    newHolder({ name: CAST[portrait]?.name ?? 'Ada', portrait }),
  )
  const deal = { options: game.schemas.options.parse({}), seed: seedOf(number) }
  const history = new History(game, newHeader(game, deal, '', {}, holders))
  const [clock, said] = [new TestClock(), []]
  const newRemarks = () =>
    new Remarks({
      match: { history },
      clock: { now: clock.now, after: (ms, run) => clock.after(Math.max(1, ms), run) },
      say: (line, to) => said.push({ ...line, to, time: clock.now() }),
    })
  return { history, clock, said, newRemarks }
}

/** Each move takes its reading time, and a second more, or five if it is Ada's. */
function banterOf(game, number) {
  const { history, clock, said, newRemarks } = tableOf(game, number)
  const { match } = history
  const remarks = newRemarks()
  const random = randomOf(number)
  const bots = PORTRAITS.map((_, seat) =>
    game.bots.easy({ seat, seats: 4, random, temperament: EVEN_TEMPER }),
  )
  for (let mark = 0; ;) {
    const { events } = match.report('spectator', mark)
    bots.forEach((bot, seat) => match.report(seat, mark).events.forEach((e) => bot.observe?.(e)))
    mark = match.mark
    remarks.on(events)
    const [seat] = match.awaited
    clock.advance(events.reduce((ms, event) => ms + game.readingTime(event), seat ? 1000 : 5000))
    if (match.result) return { said, result: match.result }
    const move = bots[seat].decide(match.report(seat, mark).view)
    match.play(seat, move)
    history.add({ seat, move })
  }
}

describe.each(GAMES)('the banter of a whole game of $id', (game) => {
  const games = [1, 2, 3].map((number) => banterOf(game, number))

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

test('the bot that Ada has wronged answers her coldly, also after a resume, and then lets another speak', () => {
  const { history, clock, said, newRemarks } = tableOf(GAMES.find(({ id }) => id === 'family'))
  history.match.tell({ type: 'attacked', seat: 0, rival: 2 })
  const remarks = newRemarks()
  for (const to of [null, null, 'The Widow']) {
    const phrase = to ? 'oneMoment' : 'trustMe'
    remarks.replyTo({ from: { seat: 0 }, to, words: { phrase } })
    clock.advance(2000)
  }
  expect(said).toMatchObject([
    { from: { seat: 2 }, words: { replyTo: 'trustMe', feeling: 'furious' } },
    { words: { replyTo: 'trustMe', feeling: undefined } },
    { from: { seat: 2 }, to: 0, words: { replyTo: 'oneMoment', feeling: undefined } },
  ])
})
