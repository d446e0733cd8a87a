import { describe, expect, test } from 'vitest'
import { CAST } from '#engine/core/cast'
import { playOut } from '#engine/core/playout'
import { REASONS } from '#engine/games/family/reasons'
import { employed, meeting, turn } from '../position'
import { botAt, matchOf, playTurn, seated } from './seating'

/** Every move of some games among characters, with the line that came with it. */
function talkAmong(personas, games) {
  const said = []
  for (let number = 0; number < games; number++) {
    const bots = personas.map((persona, seat) => {
      const bot = botAt('normal', seat, personas.length, CAST[persona].temperament, number)
      const noted = (method) => (view) => {
        const move = bot[method](view)
        if (move) said.push({ seat, move, line: bot.explain(move, view) })
        return move
      }
      return { observe: (e) => bot.observe(e), decide: noted('decide'), deal: noted('deal') }
    })
    playOut(matchOf(personas.length, number, {}), bots)
  }
  return said
}

describe('a table of characters', () => {
  const said = talkAmong(['widow', 'deacon', 'sal', 'dolly'], 10)
  const ofType = (...types) => said.filter(({ move }) => types.includes(move.type))

  test('gives the other party a reason or a price with every offer and answer', () => {
    for (const { seat, move, line } of ofType('offer', 'offerExchange', 'decline', 'accept')) {
      const other = move.from ?? move.to ?? (move.payer === seat ? move.promiser : move.payer)
      expect(REASONS).toContain(line.reason)
      expect(line.to).toBe(other)
      expect(line.sum).toBe(move.sum)
    }
  })

  test('floats Splits, proposes truces, haggles and agrees', () => {
    const reasons = said.map(({ line }) => line?.reason)
    expect(reasons).toEqual(expect.arrayContaining(['float', 'truce', 'sellPeace', 'agreed']))
    expect(reasons.some((reason) => reason === 'askMore' || reason === 'offerLess')).toBe(true)
  })

  test('has betrayals, by the treacherous alone', () => {
    const traitors = said.filter(({ line }) => line?.reason === 'betrayal').map(({ seat }) => seat)
    expect(traitors).not.toEqual([])
    expect(traitors.filter((seat) => seat === 1 || seat === 3)).toEqual([])
  })
})

describe.each(['normal', 'hard'])(
  'at %s, a bot that was paid to hold the Auditor back',
  (level) => {
    function victimOf(persona, cash) {
      const deals = [{ payer: 0, promiser: 1, promise: 'noAudit', sum: 5 }]
      const game = meeting({ round: 10, cash: [cash, 15, 2], auditor: employed(1), deals })
      game.state.stage = { ...game.state.stage, name: 'audit', drawn: [] }
      return seated(level, game, 1, CAST[persona]).decide(game.view(1)).victim
    }

    test('sends him all the same if it is treacherous and the prize is large', () => {
      expect(victimOf('widow', 60)).toBe(0)
    })

    test('keeps its word if it is not treacherous, or there is nothing to gain', () => {
      expect(victimOf('deacon', 60)).not.toBe(0)
      expect(victimOf('widow', 0)).not.toBe(0)
    })
  },
)

test('a rival who buys peace and then attacks is attacked in turn', () => {
  const deal = { payer: 1, promiser: 0, promise: 'peace', sum: 5 }
  const attacks = (past) => {
    const game = turn({ deals: [deal], board: { italy: ['LLLL', 'L'], central: ['L', 'L'] } })
    const bot = seated('normal', game, 0)
    for (const event of past) bot.observe(event)
    return playTurn(game, bot, 0).filter(({ type }) => type === 'attack').length
  }
  const [agreed, struck] = [
    { type: 'agreed', deal },
    { type: 'attacked', seat: 1, rival: 0 },
  ]
  expect(attacks([agreed, struck])).toBeGreaterThan(0)
  expect(attacks([struck, agreed])).toBe(0)
})
