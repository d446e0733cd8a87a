import assert from 'node:assert/strict'
import { randomOf, seedOf } from '../engine/seeded'

/** Whole games for about `ms`. Each move is a view, a choice from that view, and the rules. */
export function engineSpeed(game, seats, choose, ms) {
  const options = game.schemas.options.parse({})
  const random = randomOf(1)
  const start = performance.now()
  let [games, moves] = [0, 0]
  while (performance.now() - start < ms) {
    // Events are built and kept, as at a table.
    const log = []
    const tell = (event) => log.push(event)
    const state = game.setup(seats, options, seedOf(++games), tell)
    for (let seat; (seat = game.awaited(state)[0]) !== undefined; moves++) {
      assert.equal(game.play(state, seat, choose(game.view(state, seat), random), tell), undefined)
    }
  }
  const seconds = (performance.now() - start) / 1000
  return { movesPerSecond: Math.round(moves / seconds), movesPerGame: Math.round(moves / games) }
}
