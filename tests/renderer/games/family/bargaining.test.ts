import { describe, expect, test } from 'vitest'
import { family } from '#engine/games/family/index'
import { likelySide } from '#renderer/games/family/committee/promised-votes'
import { offerWords } from '#renderer/games/family/deals/offer-words'
import {
  forCash,
  forPromises,
  likelySums,
  rivalsOf,
  topicRows,
} from '#renderer/games/family/deals/topics'
import { likelyEnd } from '#renderer/games/family/last-round/pace'
import { summaryOf } from '#renderer/games/family/narration/turn-summary'
import { randomSteps } from '#tests/engine/contract'
import { meeting, ONE_KEPT, split, turn } from '#tests/engine/games/family/position'
import { english, italian } from './speakers'

test('every deal that the form offers is legal, and reads as sentences to both sides', () => {
  const kinds = new Set()
  const steps = [...randomSteps({ game: family, games: 1, options: { rounds: 6 } }, 4)]
  for (const { after, next } of steps.filter((_, index) => index % 5 === 0)) {
    const view = family.view(after, next.seat)
    if (!view.standing?.left) continue
    const rows = topicRows(view.standing, next.seat, rivalsOf(view))
    for (const topic of rows.map(({ topics }) => topics.find(Boolean))) {
      const payer = topic.side === 'sell' ? topic.rival : next.seat
      const sums = topic.side === 'truce' ? [] : likelySums(view.cash[payer]).slice(-1)
      const exchanges = forPromises(view, topic).map(({ move }) => move)
      for (const move of [...sums.map((sum) => forCash(view, topic, sum)), ...exchanges]) {
        const state = structuredClone(after)
        expect(family.play(state, next.seat, move, () => {})).toBeUndefined()
        kinds.add(move.type)
        if (move.type === 'give') continue
        for (const words of [next.seat, topic.rival].flatMap((seat) =>
          offerWords(state.offers.at(-1), seat),
        ))
          expect(english(words) + italian(words)).not.toMatch(/deals\.|[{}]|\s\s/)
      }
    }
  }
  expect([...kinds].sort()).toEqual(['give', 'offer', 'offerExchange'])
})

test.each([
  [0, []],
  [3, [1, 2, 3]],
  [15, [1, 2, 3, 4, 5, 10]],
  [45, [2, 3, 5, 10, 15, 20]],
  [140, [5, 10, 15, 20, 30, 50]],
])('with $%iM, the likely sums are %j', (cash, sums) => {
  expect(likelySums(cash)).toEqual(sums)
})

test('a ballot starts for a Split that pays the voter, unless a promise says otherwise', () => {
  const game = meeting().play(0, 'propose', split([0, 'vice7'], [1, 'heists6']))
  const sides = () => [0, 1, 2].map((seat) => likelySide(game.view(seat)))
  expect(sides()).toEqual(['for', 'for', 'against'])
  game.play(1, 'offerExchange', { to: 2, promise: 'voteAgainst', inReturn: 'voteFor' })
  game.play(2, 'accept', { from: 1, offer: 1 })
  expect(sides()).toEqual(['for', 'against', 'for'])
})

test('an offer of a vote on a floated Split says when it would be void', () => {
  const game = meeting().play(0, 'float', ONE_KEPT)
  game.play(1, 'offer', { payer: 0, promiser: 1, promise: 'voteFor', sum: 3 })
  expect(offerWords(game.view(0).offers[0], 0).map(english)).toEqual([
    'Bea asks you for $3M to vote for the Split.',
    'The vote is void if another Split is proposed.',
  ])
})

test('a turn is summed up in a line for its purchases and one for each other step', () => {
  const game = turn({ board: { west: ['LL', 'L'], east: ['', '', 'Lb'] } })
  game
    .play(0, 'buyLieutenants', { count: 2 })
    .play(0, 'hireMuscle', { piece: game.ids(2, 'east', 'b')[0] })
  game.play(0, 'launder', { sum: 5 })
  game.play(0, 'attack', { area: 'west', rival: 1, losses: game.ids(0, 'west', 'L') })
  const lines = summaryOf(game.match.report(1).events.filter(family.continuesScene))
  expect(lines.map(({ words, victims }) => [english(words), victims])).toEqual([
    ['Hires 2 Lieutenants and blue Muscle.', [2]],
    ['Launders $5M.', []],
    ['Attacks Bea in W. Europe.', [1]],
  ])
})

describe('the likely end', () => {
  const startsAt = (...times) => times.map((time, index) => ({ round: index + 1, time }))

  test('is unknown until a round has been timed', () => {
    expect(likelyEnd(startsAt(0), 11, 5)).toBeUndefined()
  })

  test('is the rest of this round and all the others, at the pace so far', () => {
    expect(likelyEnd(startsAt(0, 8, 16), 11, 18)).toBe(88)
    expect(likelyEnd(startsAt(0, 8, 16), 4, 18)).toBe(32)
  })

  test('moves on while a round overruns, and is not thrown by a break', () => {
    expect(likelyEnd(startsAt(0, 8, 16), 4, 30)).toBe(38)
    expect(likelyEnd(startsAt(0, 8, 600, 608), 5, 610)).toBe(624)
  })

  test('shares out the time of rounds that a sleeping phone missed', () => {
    expect(likelyEnd([...startsAt(0), { round: 4, time: 30 }], 6, 30)).toBe(60)
  })
})
