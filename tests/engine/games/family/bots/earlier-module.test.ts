import { expect, test } from 'vitest'
import { playOut } from '#engine/core/playout'
import plainDealer from '#tests/bench/rivals/family/strangers/plain-dealer'
import { botAt, matchOf } from './seating'

/** Knows only the first release's fields: it prices a vote by the Split, and haggles over cash. */
function haggler(seat) {
  function answer({ offers, meeting, standing, cash }) {
    const offer = offers.find(({ to }) => to === seat)
    if (!offer) return undefined
    const { from, id, payer, promiser, promise, sum } = offer
    const isNamed = promise.startsWith('vote') && meeting.split.shares.some((s) => s.seat === seat)
    const price = promiser === seat ? (isNamed ? 1 : 3) : 2
    const suits = promiser === seat ? sum >= price : sum <= price
    if (suits && standing.accept.includes(from)) return { type: 'accept', from, offer: id }
    if (suits || !standing.left || cash[payer] < price) return { type: 'decline', from, offer: id }
    return { type: 'offer', payer, promiser, promise, sum: price }
  }
  const { decide } = plainDealer({ seat })
  return {
    decide: (view) => (view.prompt.kind === 'audit' ? { type: 'holdAuditor' } : decide(view)),
    deal: answer,
  }
}

test('a module that knows nothing of floats and exchanges plays on among bots that use them', () => {
  const offers = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((number) => {
    const match = matchOf(4, number, {})
    playOut(match, [haggler(0), botAt('normal', 1, 4), botAt('easy', 2, 4), botAt('random', 3, 4)])
    return match
      .report(0)
      .events.flatMap(({ type, offer }) => (type === 'offered' && offer.to === 0 ? offer : []))
  })
  expect(offers.some(({ inReturn }) => inReturn)).toBe(true)
  expect(offers.some(({ split }) => split)).toBe(true)
})
