import { expect, test } from 'vitest'
import { WordOfOfficers } from '#engine/games/prohis/bots/word'
import { bots, decisions, except, rival, share } from './table'

const parties = { shipper: 0, officer: 1 }
const price = (price) => ({ type: 'namedPrice', ...parties, price })
const offer = (...warehouse) => ({ type: 'offered', ...parties, bribe: { hand: [], warehouse } })

function inspectedAfter(...bargaining) {
  const word = new WordOfOfficers()
  for (const event of [{ type: 'stopped' }, ...bargaining]) word.observe(event)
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

test.each(['easy', 'normal', 'hard'])('%s stops taking a cheat at their word', (level) => {
  // Asks $1k, and inspects whatever the answer.
  const cheat = except(rival({ zeal: 1 }), {
    answer: ({ convoy }) =>
      convoy.stop.price ? { type: 'inspect' } : { type: 'namePrice', price: 1 },
  })
  const asked = decisions(bots[level], cheat, { games: 24, seats: 3 }).filter(
    ({ kind, view }) =>
      kind === 'offer' && view.convoy.stop.price && view.convoy.cards.includes('illegal'),
  )
  const cheated = ({ view, events }) => {
    const word = new WordOfOfficers()
    for (const event of events) word.observe(event)
    return word.brokenBy(view.convoy.stop.officer, 0)
  }
  const paysThePrice = ({ move }) =>
    move.type === 'offer' && [...move.hand, ...move.warehouse].join() === 'legal'
  const trusting = asked.filter((decision) => !cheated(decision))
  expect(share(asked.filter(cheated), paysThePrice)).toBeLessThan(share(trusting, paysThePrice) / 2)
})
