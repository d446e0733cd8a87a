import { expect, test } from 'vitest'
import { feelingOf } from '#engine/core/feelings'
import { Match } from '#engine/core/match'
import { GAMES } from '#engine/games/index'
import { family } from '#engine/games/family/index'
import { prohis } from '#engine/games/prohis/index'
import { botsOf, seedOf } from '../seeded'

const towardsSeat0 = (persona, game, ...events) =>
  feelingOf(persona, 1, 0, events.flatMap(game.remarks))

const attack = { type: 'attacked', seat: 0, rival: 1 }
const promise = (kept) => ({ type: 'judged', deal: { payer: 1, promiser: 0 }, kept })

test('one attack leaves the Deacon sore and the Widow furious', () => {
  expect(towardsSeat0('deacon', family)).toBeUndefined()
  expect(towardsSeat0('deacon', family, attack)).toBe('sore')
  expect(towardsSeat0('widow', family, attack)).toBe('furious')
})

test('what is done to or by somebody else changes nothing', () => {
  const others = [
    { ...attack, rival: 2 },
    { ...attack, seat: 2 },
    { ...attack, seat: 1, rival: 0 },
  ]
  expect(towardsSeat0('widow', family, ...others)).toBeUndefined()
})

test('kept promises make a friend, a broken one ends that, and amends can always be made', () => {
  const kept = [promise(true), promise(true)]
  expect(towardsSeat0('sal', family, ...kept)).toBe('friendly')
  expect(towardsSeat0('sal', family, ...kept, promise(false))).toBe('sore')
  const feud = Array(10).fill(attack)
  expect(towardsSeat0('sal', family, ...feud, ...kept, ...kept)).toBeUndefined()
})

test('in Prohis a bribe pleases the officer, and a seizure angers the shipper', () => {
  expect(towardsSeat0('sal', prohis, { type: 'bribed', shipper: 0, officer: 1 })).toBe('friendly')
  expect(towardsSeat0('sal', prohis, { type: 'seized', shipper: 1, officer: 0 })).toBe('sore')
})

test.each(GAMES)(
  'the remarks of $id are the same with all cards open as to a spectator',
  (game) => {
    const options = game.schemas.options.parse({})
    const match = new Match(game, { seats: 4, options, seed: seedOf(1) })
    const bots = botsOf(game, 4, 1)
    while (!match.result) {
      const [seat] = match.awaited
      const { view } = match.report(seat, match.mark)
      match.play(seat, bots[seat].deal?.(view) ?? bots[seat].decide(view))
    }
    const remarksTo = (viewer) => match.report(viewer).events.flatMap(game.remarks)
    expect(remarksTo('spectator').length).toBeGreaterThan(5)
    expect(remarksTo('open')).toEqual(remarksTo('spectator'))
  },
)
