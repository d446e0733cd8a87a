import { describe, expect, test } from 'vitest'
import { botMoves } from '#engine/core/playout'
import { pick } from '#engine/core/random'
import { randomOf } from '#tests/engine/seeded'
import { botAt, LEVELS, matchOf } from './seating'

const [MARK, SWINDLER] = [0, 1]
const OFFERS_A_DECISION = 2

/** Spends its offers selling the mark every promise at every price, and takes any counter-offer. */
function swindler(honest, random) {
  const inner = botAt('normal', SWINDLER)
  const tried = new Map()
  return {
    observe: (event) => inner.observe(event),
    decide: (view) => inner.decide(honest ? view : { ...view, deals: [] }),
    deal({ offers, standing, cash, stage, prompt }) {
      const offer = offers.find(({ to }) => to === SWINDLER)
      if (offer) {
        const pays = offer.promiser === SWINDLER && standing.accept.includes(offer.from)
        return { type: pays ? 'accept' : 'decline', from: offer.from, offer: offer.id }
      }
      const promises = standing.promises[SWINDLER]
      const due = promises.filter((promise) => promise !== 'peace' || prompt?.kind === 'turn')
      const occasion = `${standing.id} ${stage}`
      const tries = tried.get(occasion) ?? 0
      const most = OFFERS_A_DECISION * (1 + due.length)
      if (due.length === 0 || standing.left === 0 || cash[MARK] === 0 || tries >= most) return
      tried.set(occasion, tries + 1)
      const sum = Math.ceil(cash[MARK] / 2 ** (1 + (tries % 4)))
      return { type: 'offer', payer: MARK, promiser: SWINDLER, promise: pick(random, due), sum }
    },
  }
}

/** Each sum that the mark paid the swindler, with its cash before, and whether it had been lied to. */
function payments(level, honest, number) {
  const match = matchOf(3, number)
  const bots = [botAt(level, MARK), swindler(honest, randomOf(number)), botAt('easy', 2)]
  const paid = []
  let lied = false
  let mark = match.mark
  const moves = botMoves(match, bots)
  while (!moves.next().done) {
    const { view, events } = match.report(MARK, mark)
    mark = match.mark
    for (const { type, deal, kept } of events) {
      if (deal?.payer !== MARK || deal.promiser !== SWINDLER) continue
      if (type === 'judged') lied ||= !kept
      else if (type === 'agreed')
        paid.push({ sum: deal.sum, cash: view.cash[MARK] + deal.sum, round: view.round, lied })
    }
  }
  return { paid, lied }
}

const total = (paid) => paid.reduce((all, { sum }) => all + sum, 0)

describe.each(LEVELS)('a swindler who besieges %s with offers', (level) => {
  test('gets at most a third of its cash in a round, and $25M in a game, by keeping his word', () => {
    const games = [1, 2].map((number) => payments(level, true, number).paid)
    expect(games.flat().length).toBeGreaterThan(0)
    for (const paid of games) {
      expect(total(paid)).toBeLessThanOrEqual(25)
      paid.forEach(({ sum, cash, round }, index) => {
        const earlier = total(paid.slice(0, index).filter((other) => other.round === round))
        expect(earlier + sum).toBeLessThanOrEqual((earlier + cash) / 3)
      })
    }
  })

  test('gets nothing more once he has broken it', () => {
    const games = [1, 2].map((number) => payments(level, false, number))
    expect(games.some(({ lied }) => lied)).toBe(true)
    expect(games.flatMap(({ paid }) => paid).filter(({ lied }) => lied)).toEqual([])
  })
})
