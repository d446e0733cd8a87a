import { describe, expect, test } from 'vitest'
import { CAST, PERSONAS } from '#engine/core/cast'
import { prohis } from '#engine/games/prohis/index'
import { tableSizes } from '#tests/engine/seeded'
import { bots, decisions, LEVELS } from './table'

// A game stops with an error at the first move that the rules refuse.
describe.each(LEVELS)('%s', (level) => {
  test.each(tableSizes(prohis))('makes only legal moves at %i seats', (seats) => {
    const { temperament } = CAST[PERSONAS[seats - 1]]
    const made = [
      ...decisions(bots[level], bots.random, { seats, temperament, games: 3 }),
      ...decisions(bots[level], bots[level], { seats, temperament, games: 1 }),
      ...decisions(bots[level], bots.easy, { seats, games: 1, lesson: true }),
    ]
    for (const { move } of made) expect(prohis.schemas.move.parse(move)).toEqual(move)
    expect(made.length).toBeGreaterThan(80)
  })

  test('takes over a seat that was played at random', () => {
    const latecomer = (setup) => {
      const [before, after] = [bots.random(setup), bots[level](setup)]
      return { ...after, decide: (view) => (setup.random() < 0.5 ? before : after).decide(view) }
    }
    const kinds = decisions(latecomer, bots.random, { games: 8 }).map(({ kind }) => kind)
    expect(new Set(kinds).size).toBe(6)
  })
})
