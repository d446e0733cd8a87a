import { expect, test } from 'vitest'
import { EVEN_TEMPER } from '#engine/core/bot'
import { Match } from '#engine/core/match'
import { playOut } from '#engine/core/playout'
import { family } from '#engine/games/family/index'
import attackAlways from '#tests/bench/rivals/family/attack-always'
import bribeAndBetray from '#tests/bench/rivals/family/bribe-and-betray'
import fortress from '#tests/bench/rivals/family/fortress'
import hoardCash from '#tests/bench/rivals/family/hoard-cash'
import { lateLiar } from '#tests/bench/rivals/family/late-liar'
import { peaceBuyer } from '#tests/bench/rivals/family/peace-buyer'
import { answerOffer } from '#tests/bench/rivals/family/shared/offers'
import chairHolder from '#tests/bench/rivals/family/strangers/chair-holder'
import diplomat from '#tests/bench/rivals/family/strangers/diplomat'
import endGamer from '#tests/bench/rivals/family/strangers/end-gamer'
import enforcer from '#tests/bench/rivals/family/strangers/enforcer'
import mapOptimiser from '#tests/bench/rivals/family/strangers/map-optimiser'
import plainDealer from '#tests/bench/rivals/family/strangers/plain-dealer'
import whip from '#tests/bench/rivals/family/strangers/whip'
import { randomOf, seedOf } from '../../seeded'

const RIVALS = {
  attackAlways,
  bribeAndBetray,
  fortress,
  hoardCash,
  lateLiar: lateLiar(mapOptimiser),
  peaceBuyer: peaceBuyer(),
  chairHolder,
  diplomat,
  endGamer,
  mapOptimiser,
  plainDealer,
  whip,
  enforcer,
}

/** Returns the result, and the public events, each with its round. An illegal move throws. */
function play(makers, number, options = {}) {
  const seats = makers.length
  const setup = { seats, options: family.schemas.options.parse(options), seed: seedOf(number) }
  const match = new Match(family, setup)
  const bots = makers.map((make, seat) =>
    make({ seat, seats, random: randomOf(8 * number + seat), temperament: EVEN_TEMPER }),
  )
  const { moves, result } = playOut(match, bots)
  for (const { move } of moves) family.schemas.move.parse(move)
  let round = 0
  const events = match.report('spectator').events.map((event) => {
    if (event.type === 'roundBegan') round = event.round
    return { ...event, round }
  })
  return { result, events }
}

const acceptsAll = (setup) => ({
  ...mapOptimiser(setup),
  deal: (view) => answerOffer(view, () => true),
})

test.each(Object.keys(RIVALS))(
  '%s beats random play at every size and under the house rules',
  (name) => {
    const variants = [{}, { noShelter: true, rounds: 6 }, { spentRackets: true }]
    for (const [index, options] of variants.entries()) {
      const others = Array(2 + index).fill(family.bots.random)
      expect(play([RIVALS[name], ...others], index, options).result.places[0]).toBe(1)
    }
  },
)

test('the peace buyer pays its price to every rival from its first round on, and attacks them', () => {
  const buyer = peaceBuyer({ price: 2, firstRound: 4 })
  const { events } = play([buyer, acceptsAll, acceptsAll, acceptsAll], 1)
  const deals = events.filter(({ type }) => type === 'agreed')
  for (const { deal } of deals) expect(deal).toMatchObject({ payer: 0, promise: 'peace', sum: 2 })
  expect(deals[0].round).toBe(4)
  expect(deals.filter(({ round }) => round === 4)).toHaveLength(3)
  expect(
    events.some(({ type, seat, round }) => type === 'attacked' && seat === 0 && round >= 4),
  ).toBe(true)
})

test('the late liar buys votes, and breaks promises only in its last rounds', () => {
  const liar = lateLiar(mapOptimiser, { lyingRounds: 4 })
  const { events } = play([liar, acceptsAll, acceptsAll, acceptsAll], 1)
  const bought = events.filter(({ type, deal }) => type === 'agreed' && deal.payer === 0)
  expect(bought.length).toBeGreaterThan(0)
  for (const { deal } of bought) expect(deal.promise).toMatch(/^vote/)
  const lies = events.filter(
    ({ type, deal, kept }) => type === 'judged' && deal.promiser === 0 && !kept,
  )
  expect(lies[0].round).toBeGreaterThanOrEqual(8)
})
