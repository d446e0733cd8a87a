import { describe, expect, test } from 'vitest'
import { EVEN_TEMPER } from '#engine/core/bot'
import { randomOf } from '#tests/engine/seeded'
import {
  armed,
  bots,
  decisions,
  except,
  LEVELS,
  payUp,
  rival,
  share,
  throws,
  valueOf,
} from './table'

const IN_HAND = { legal: 0, illegal: -4, lieutenant: 1, captain: 2, inspector: 3 }
const sumOf = ({ hand = [], warehouse = [] }) => valueOf([...hand, ...warehouse])
const scoreLost = ({ hand = [], warehouse = [] }) =>
  hand.reduce((sum, card) => sum + IN_HAND[card], valueOf(warehouse))
const asked = (made, kind) => made.filter((decision) => decision.kind === kind)

const SOFT = { nerve: 1, greed: -1, spite: -1 }
const extortionist = except(rival({ zeal: 1 }), {
  answer({ prompt, convoy: { stop } }) {
    if (!prompt.price) return { type: prompt.accept ? 'accept' : 'inspect' }
    return { type: 'namePrice', price: Math.min(99, sumOf(stop.offer ?? {}) + 3) }
  },
})
const cheapskate = except(rival(), {
  offer: ({ warehouse }) =>
    warehouse.legal > 0 ? { type: 'offer', hand: [], warehouse: ['legal'] } : undefined,
})

/** Asks a bot again about a decision, with another temperament. */
function again(level, { view, events }, temperament = EVEN_TEMPER) {
  const bot = bots[level]({ seat: 0, seats: 4, temperament, random: randomOf(events.length) })
  for (const event of events) bot.observe?.(event)
  return bot.decide(view)
}

describe.each(LEVELS)('%s', (level) => {
  const squeezed = asked(decisions(bots[level], extortionist, { temperament: SOFT }), 'offer')

  test('never gives up more than its convoy is worth, however often the price is raised', () => {
    expect(share(squeezed, ({ move }) => move.type === 'offer')).toBeGreaterThan(0.05)
    for (const { view, move } of squeezed) {
      expect(scoreLost(move)).toBeLessThanOrEqual(valueOf(view.convoy.cards))
    }
  })

  test('offers at most $2k, as bait, for a convoy that cannot be seized', () => {
    const clean = squeezed.filter(({ view }) => !view.convoy.cards.includes('illegal'))
    expect(clean.length).toBeGreaterThan(0)
    for (const { move } of clean) expect(scoreLost(move)).toBeLessThanOrEqual(2)
  })

  test('is not bought for $1k by a table of smugglers', () => {
    const answers = asked(decisions(bots[level], cheapskate, { temperament: SOFT }), 'answer')
    const offered = answers.filter(({ view }) => view.prompt.accept)
    expect(offered.length).toBeGreaterThan(5)
    expect(share(offered, ({ move }) => move.type === 'accept')).toBeLessThan(0.1)
  })

  const bargains = asked(decisions(bots[level], except(rival(), { offer: payUp })), 'answer')

  test('takes a price that it has named', () => {
    const met = bargains.filter(
      ({ view: { convoy } }) => sumOf(convoy.stop.offer ?? {}) >= (convoy.stop.price ?? Infinity),
    )
    expect(new Set(met.map(({ move }) => move.type))).toEqual(new Set(['accept']))
  })

  test('does not pester a shipper who has twice offered nothing', () => {
    const rounds = asked(decisions(bots[level], rival()), 'answer').map(
      ({ view }) => view.convoy.stop.answers,
    )
    expect(Math.max(...rounds)).toBeLessThanOrEqual(2)
    expect(rounds.length).toBeGreaterThan(5)
  })

  test('asks more when it is greedy', () => {
    const prices = (greed) =>
      bargains
        .slice(0, 30)
        .map((bargain) => again(level, lowball(bargain), { ...EVEN_TEMPER, greed }).price ?? 0)
        .reduce((sum, price) => sum + price)
    expect(prices(1)).toBeGreaterThan(prices(-1))
  })

  test('throws more often when it is bold', () => {
    const checkpoints = decisions(bots[level], bots.easy, { games: 8 }).filter(armed)
    const keenness = (nerve) =>
      share(checkpoints, (at) => throws({ move: again(level, at, { ...EVEN_TEMPER, nerve }) }))
    expect(keenness(1)).toBeGreaterThan(keenness(-1))
  })
})

/** The same bargain, with a first offer of $1k. */
function lowball({ view, events }) {
  const stop = { ...view.convoy.stop, answers: 1, offer: { hand: [], warehouse: ['legal'] } }
  const prompt = { ...view.prompt, accept: true, price: { min: 1, max: 99 } }
  const before = events.slice(0, events.findLastIndex(({ type }) => type === 'stopped') + 1)
  return { view: { ...view, prompt, convoy: { ...view.convoy, stop } }, events: before }
}
