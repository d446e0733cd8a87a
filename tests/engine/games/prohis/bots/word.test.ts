import { expect, test } from 'vitest'
import { Bargaining } from '#engine/games/prohis/bots/bargaining'
import { CAST } from '#engine/core/cast'
import { bots, decisions, except, payUp, rival, share, valueOf } from './table'

const parties = { shipper: 0, officer: 1 }
const price = (price) => ({ type: 'namedPrice', ...parties, price })
const offer = (...warehouse) => ({ type: 'offered', ...parties, bribe: { hand: [], warehouse } })

function inspectedAfter(...bargaining) {
  const word = new Bargaining()
  for (const event of [{ type: 'shipped' }, ...bargaining]) word.observe(event)
  word.observe({ type: 'inspecting', ...parties })
  return word
}

test('an officer who is offered the price named, and inspects, has broken their word', () => {
  const word = inspectedAfter(price(4), offer('illegal'))
  expect([word.brokenBy(1), word.brokenBy(1, 0)]).toEqual([true, true])
  expect([word.brokenBy(2), word.brokenBy(1, 2)]).toEqual([false, false])
})

test('raising a price that was met is no way out', () => {
  expect(inspectedAfter(price(4), offer('illegal'), price(9), offer('illegal')).brokenBy(1)).toBe(
    true,
  )
})

test('to refuse less than the price, or an offer that was never asked for, breaks nothing', () => {
  expect(inspectedAfter(price(5), offer('illegal')).brokenBy(1)).toBe(false)
  expect(inspectedAfter(offer('illegal')).brokenBy(1)).toBe(false)
})

const sumOf = ({ hand = [], warehouse = [] }) => valueOf([...hand, ...warehouse])
const priceMet = ({ kind, view: { convoy } }) =>
  kind === 'answer' && sumOf(convoy.stop.offer ?? {}) >= (convoy.stop.price ?? Infinity)

test('the Widow sometimes inspects when her price is met, and the Deacon never does', () => {
  const broken = ({ temperament }) => {
    const made = decisions(bots.normal, except(rival(), { offer: payUp }), {
      temperament,
      games: 30,
    })
    return share(made.filter(priceMet), ({ move }) => move.type === 'inspect')
  }
  expect(broken(CAST.widow)).toBeGreaterThan(0.1)
  expect(broken(CAST.deacon)).toBe(0)
})

test.each(['easy', 'normal', 'hard'])('%s stops taking a cheat at their word', (level) => {
  // Asks $1k, and inspects whatever the answer.
  const cheat = except(rival({ zeal: 1 }), {
    answer: ({ convoy }) =>
      convoy.stop.price ? { type: 'inspect' } : { type: 'namePrice', price: 1 },
  })
  const cheated = decisions(bots[level], cheat, { games: 12, seats: 3 }).filter(
    ({ kind, view, events }) => {
      const word = new Bargaining()
      for (const event of events) word.observe(event)
      return kind === 'offer' && word.brokenBy(view.convoy.stop.officer, 0)
    },
  )
  expect(new Set(cheated.map(({ move }) => move.type))).toEqual(new Set(['offerNothing']))
})
