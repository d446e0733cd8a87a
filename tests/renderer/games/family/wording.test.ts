import { expect, test } from 'vitest'
import { Match } from '#engine/core/match'
import { family } from '#engine/games/family/index'
import { PLACES } from '#engine/games/family/board'
import { hint } from '#engine/games/family/bots/hint'
import { threatsTo } from '#engine/games/family/planning/exposure'
import { eventSchema } from '#engine/games/family/schemas'
import { adviser } from '#renderer/games/family/learn/advice'
import { coach } from '#renderer/games/family/learn/coach'
import { describeSpot } from '#renderer/games/family/map/describe-spot'
import { describe } from '#renderer/games/family/narration/describe'
import { status } from '#renderer/games/family/narration/status'
import {
  ballot,
  collect,
  employed,
  holdVote,
  income,
  meeting,
  newGame,
  ONE_KEPT,
  SPENT,
  turn,
  TWO_AND_ONE,
} from '#tests/engine/games/family/position'
import { botsOf, seedOf } from '#tests/engine/seeded'
import { english, italian } from './speakers'

/** Plays at random, deals included, and shows each awaited seat's report to `see`. */
function randomGame(seed, see = () => {}, lesson = false) {
  const seats = 3 + (seed % 3)
  const options = { lesson, rounds: 11, chairman: null }
  const match = new Match(family, { seats, options, seed: seedOf(seed) })
  const bots = botsOf(family, seats, seed)
  while (!match.result) {
    const [seat] = match.awaited
    const { view } = match.report(seat, match.mark)
    see(match, seat)
    match.play(seat, bots[seat].deal(view) ?? bots[seat].decide(view))
  }
  return match
}

function valuesIn(words) {
  if (typeof words !== 'object') return [words]
  return 'seat' in words
    ? []
    : Object.values(words.blanks ?? (words.key ? {} : words)).flatMap(valuesIn)
}

/** A blank left empty shows as a gap, and one that is not words as its type. */
function expectSentences(words) {
  expect(valuesIn(words)).not.toContain(undefined)
  for (const say of [english, italian]) {
    expect(say(words), words.key).not.toMatch(/^\s|\s\s|\s[.,:;]|\(\)|[{}|]|undefined|NaN|object/)
  }
}

/** House rules, a void promise and a last round, which random play leaves out or may miss. */
function rareEvents() {
  const spent = income({ board: { east: ['L'] }, hands: [['vice3']], houseRules: SPENT })
  const game = meeting().play(0, 'float', TWO_AND_ONE)
  game.play(0, 'offerExchange', { to: 1, promise: 'name', inReturn: 'voteFor' })
  game.play(1, 'accept', { from: 0, offer: 1 }).play(0, 'propose', ONE_KEPT)
  for (const agree of [true, false, true]) game.play(0, 'lastRound', { agree })
  game.play(1, 'lastRound', { agree: true })
  const houseRules = newGame(3, { noShelter: true, spentRackets: true })
  return [collect(spent, ['vice3']), game, houseRules].map(({ match }) => match)
}

test('every kind of event has a whole sentence in both languages, for every viewer', () => {
  const emptyDeck = turn({ rackets: [] }).play(0, 'endTurn').play(1, 'endTurn').play(2, 'endTurn')
  const matches = [1, 2, 3, 4, 5, 6]
    .map((seed) => randomGame(seed))
    .concat(emptyDeck.match, ...rareEvents())
  const worded = new Set()
  const shapes = new Set()
  for (const match of matches) {
    for (const viewer of [0, 'spectator', 'open']) {
      for (const event of match.report(viewer).events) {
        const words = describe(event, viewer === 0 ? 0 : null)
        if (!words || shapes.has(JSON.stringify(words))) continue
        shapes.add(JSON.stringify(words))
        worded.add(event.type)
        expectSentences(words)
      }
    }
  }
  expect([...worded].sort()).toEqual(
    eventSchema.options.map(({ shape }) => shape.type.value).sort(),
  )
})

const lastTold = (game, type, viewer) => describe(game.told(type, viewer).at(-1), viewer ?? null)

test('a vote names what was shown and spent', () => {
  const game = meeting({ board: { committee: ['BL'], italy: ['L'] }, hands: [['official4']] })
  game.play(0, 'propose', ONE_KEPT).play(0, 'callVote', { order: [0, 1, 2] })
  game.play(0, 'vote', ballot('for', 2, ['official4']))
  expect(english(lastTold(game, 'voted'))).toBe(
    'Ada casts 23 for, helped by Official 4 and $2M in cash.',
  )
})

test('a kept card is named to the Chairman alone', () => {
  const game = holdVote(meeting(), ONE_KEPT, [0, 'for'], [1, 'for'], [2, 'against'])
  expect(english(lastTold(game, 'splitPassed', 0))).toBe(
    'The Split passes, 9 to 6. Ada keeps Vice 7.',
  )
  expect(english(lastTold(game, 'splitPassed', 1))).toBe('The Split passes, 9 to 6.')
})

test('an attack tells both sides’ losses', () => {
  const game = turn({ board: { west: ['LLL', 'Lbr'] } })
  game.play(0, 'attack', { area: 'west', rival: 1, losses: game.ids(0, 'west', 'L') })
  expect(english(lastTold(game, 'attacked'))).toBe(
    'Ada attacks Bea in W. Europe, 6 against 5: Bea loses a Lieutenant, blue Muscle, and red Muscle; Ada gives up a Lieutenant.',
  )
})

test('a liquidation and an empty treasury are told in Italian', () => {
  const hit = turn({ board: { italy: ['', 'B'] }, liquidator: employed(0) }).play(0, 'liquidate', {
    victim: 1,
  })
  expect(italian(lastTold(hit, 'liquidated'))).toBe('Ada fa liquidare il Boss di Bea in Italia.')
  const unpaid = collect(income({ board: { italy: ['L'] }, treasury: 11 }))
  expect(italian(lastTold(unpaid, 'income'))).toBe(
    'Il tesoro deve $12M e ha $11M, quindi non paga nessuno.',
  )
})

test('the map in words has an area’s worth, bases, borders, families and controller', () => {
  const view = turn({ board: { britain: ['LL', 'L'] }, hands: [['heists3', 'vice2']] }).view(0)
  expect(describeSpot(view, 'britain', []).map(english)).toEqual([
    '$9M a round, shared by all who are here. 3 votes for its controller.',
    'A base for Heists.',
    'From here you could play Heists 3.',
    'Borders: N. Europe and W. Europe.',
    'Ada has 2 Lieutenants: strength 4, earning $5M.',
    'Bea has a Lieutenant: strength 2, earning $4M.',
    'Controlled by Ada.',
  ])
})

function hintWords(view, events) {
  const { moves, reason } = hint(view, events)
  return [...adviser.moves(moves, view), adviser.reason(reason)]
}

test('the status, the coach, the hint and the map have words all through a lesson', () => {
  const reports = []
  for (const seed of [3, 6, 9, 12]) randomGame(seed, (match) => reports.push(match.report(0)), true)
  for (const [index, { view, events }] of reports.entries()) {
    const lesson = coach(view, events)
    if (view.prompt) expect(lesson, view.prompt.kind).toBeDefined()
    const advice = view.prompt && index % 3 === 0 ? hintWords(view, events) : []
    const map = describeSpot(view, [...PLACES, 'unemployed'][index % 9], threatsTo(view, view.seat))
    for (const words of [status(view), ...(lesson ? [lesson.words] : []), ...advice, ...map])
      expectSentences(words)
  }
})

test('the coach has a learner who was driven off the map lead the return with the Boss', () => {
  const game = turn({ board: { committee: ['B', 'B'] }, cash: [20, 20, 20] })
  function lesson() {
    const { view, events } = game.match.report(0)
    return coach(view, events).words.key
  }
  expect(lesson()).toBe('coach.return')
})

test('the hint for a turn gives the whole plan, and not only its first step', () => {
  const game = turn({ board: { italy: ['L'] }, cash: [40, 15, 15] })
  const { view, events } = game.match.report(0)
  expect(
    hintWords(view, events)
      .map((words) => english(words))
      .join(' '),
  ).toMatch(/^(Buy|Hire|Bribe|Launder) .* From .+ move /)
})
