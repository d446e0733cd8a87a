import { describe, expect, test } from 'vitest'
import { playOut } from '#engine/core/playout'
import { employed, income, meeting, turn } from '../position'
import { answerTo, botAt, LEVELS, matchOf, playTurn, seated } from './seating'

/** Seat 1 employs the Auditor and is about to decide. Seat 0 is by far his best victim. */
function underAudit() {
  const game = meeting({ cash: [60, 15, 2], auditor: employed(1) })
  game.state.stage = { ...game.state.stage, name: 'audit', drawn: [] }
  return game
}
const sparing = (sum) => ({ payer: 0, promiser: 1, promise: 'noAudit', sum })
const brokenBy = (promiser, payer) => ({
  type: 'judged',
  kept: false,
  deal: { payer, promiser, promise: 'peace', sum: 3 },
})

/** The least sum for which seat 1 spares seat 0. */
function priceOfMercy(level, options) {
  for (let sum = 1; sum <= 60; sum++) {
    const game = underAudit()
    const answer = answerTo(game, seated(level, game, 1, options), 0, sparing(sum))
    if (answer.type === 'accept') return sum
  }
}

describe.each(LEVELS)('%s', (level) => {
  test('pays $3M to save $60M from the Auditor', () => {
    const game = underAudit()
    expect(answerTo(game, seated(level, game, 0), 1, sparing(3)).type).toBe('accept')
  })

  test('counters a demand for more than a third of its cash with less', () => {
    const game = underAudit()
    const answer = answerTo(game, seated(level, game, 0), 1, sparing(21))
    expect(answer).toMatchObject({ type: 'offer', payer: 0, promise: 'noAudit' })
    expect(answer.sum).toBeLessThanOrEqual(20)
  })

  test('pays nothing for a promise that is worth nothing', () => {
    const game = underAudit()
    const terms = { ...sparing(1), payer: 2 }
    expect(answerTo(game, seated(level, game, 2), 1, terms).type).toBe('decline')
  })

  test('does not buy the same promise twice', () => {
    const game = underAudit()
    game.state.deals.push(sparing(5))
    expect(answerTo(game, seated(level, game, 0), 1, sparing(1)).type).toBe('decline')
  })

  test('names the same price however often it is asked', () => {
    const game = underAudit()
    const bot = seated(level, game, 1)
    const answers = Array.from({ length: 8 }, () => answerTo(game, bot, 0, sparing(8)))
    expect(new Set(answers.map(({ type, sum }) => `${type} ${sum}`)).size).toBe(1)
  })

  test('sells a promise at a price, which is higher if it is greedy', () => {
    const [cheap, dear] = [-1, 1].map((greed) => priceOfMercy(level, { temperament: { greed } }))
    expect(cheap).toBeGreaterThan(1)
    expect(dear).toBeGreaterThan(cheap)
  })

  test('does not sell peace cheaply at the meeting, before the turn in which it would strike', () => {
    const board = { west: ['LLLLL', 'LL'], italy: ['', 'L', 'LL'] }
    const hands = [['heists4'], ['vice9', 'vice8', 'heists9'], ['gambling3']]
    const game = income({ round: 10, board, hands, cash: [15, 30, 15], laundered: [90, 80, 40] })
    const terms = { payer: 1, promiser: 0, promise: 'peace', sum: 5 }
    expect(answerTo(game, seated(level, game, 0), 1, terms).type).not.toBe('accept')
  })

  test('keeps its promise', () => {
    const game = underAudit()
    game.state.deals.push(sparing(5))
    expect(seated(level, game, 1).decide(game.view(1)).victim).not.toBe(0)
  })

  test('neither pays nor sells to a rival who broke a promise to it', () => {
    const game = underAudit()
    const bot = seated(level, game, 0, { past: [brokenBy(1, 0)] })
    expect(answerTo(game, bot, 1, sparing(1)).type).toBe('decline')
    expect(priceOfMercy(level, { past: [brokenBy(0, 1)] })).toBeUndefined()
  })

  test('offers less to a rival who broke promises to others', () => {
    const game = underAudit()
    game.state.records[1].broken = 4
    expect(answerTo(game, seated(level, game, 0), 1, sparing(18)).type).not.toBe('accept')
  })

  test('takes an offer back when it has gone bad', () => {
    const game = underAudit().play(0, 'offer', sparing(10))
    const bot = seated(level, game, 0)
    expect(bot.deal(game.view(0))).toBeUndefined()
    game.state.cash[0] = 11
    expect(bot.deal(game.view(0))).toMatchObject({ type: 'withdraw', to: 1 })
  })
})

describe('a grudge', () => {
  test.each([1, 2])('falls on seat %i, the liar, when two rivals are alike', (liar) => {
    const game = underAudit()
    Object.assign(game.state, { cash: [15, 30, 30] })
    game.state.hirelings.auditor = employed(0)
    const bot = seated('normal', game, 0, { past: [brokenBy(liar, 0)] })
    expect(bot.decide(game.view(0))).toEqual({ type: 'sendAuditor', victim: liar })
  })

  test('frees the bot from its own word', () => {
    const attacks = (past) => {
      const deals = [{ payer: 1, promiser: 0, promise: 'peace', sum: 2 }]
      const game = turn({
        chairman: 0,
        deals,
        board: { italy: ['LLLL', 'L'], central: ['L', 'L'] },
      })
      const moves = playTurn(game, seated('normal', game, 0, { past }), 0)
      return moves.filter(({ type }) => type === 'attack').length
    }
    expect(attacks([])).toBe(0)
    expect(attacks([brokenBy(1, 0)])).toBeGreaterThan(0)
  })
})

describe('offers of their own', () => {
  const offersIn = (match) => {
    let round = 0
    return match.report('open').events.flatMap((event) => {
      if (event.type === 'roundBegan') round = event.round
      return event.type === 'offered' ? [{ ...event.offer, round }] : []
    })
  }

  test('bots buy and threaten, and leave a rival who declines alone for a round or more', () => {
    const offers = [1, 2, 3].flatMap((number) => {
      const match = matchOf(4, number, { rounds: 11 })
      const bots = ['normal', 'normal', 'easy', 'normal'].map((level, seat) =>
        botAt(level, seat, 4),
      )
      const [inner] = bots
      bots[0] = {
        observe: (event) => inner.observe(event),
        decide: (view) => inner.decide(view),
        deal: ({ offers: [offer] }) =>
          offer && { type: 'decline', from: offer.from, offer: offer.id },
      }
      playOut(match, bots)
      const made = offersIn(match)
      for (const from of [1, 2, 3]) {
        const rounds = made.filter((o) => o.from === from && o.to === 0).map(({ round }) => round)
        rounds.slice(1).forEach((round, index) => expect(round - rounds[index]).toBeGreaterThan(1))
      }
      return made
    })
    expect(offers.some(({ from, payer }) => from === payer)).toBe(true)
    expect(offers.some((o) => o.from === o.promiser && o.promise === 'peace')).toBe(true)
    expect(offers.filter(({ to }) => to === 0).length).toBeGreaterThan(0)
  })
})
