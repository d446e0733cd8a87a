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

/** Moves a second through `play` alone, over recorded games for about `ms`. The deal is not timed. */
export function replaySpeed(game, recorded, ms) {
  let [spent, played] = [0, 0]
  while (spent < ms) {
    for (const { seats, options, seed, moves, result } of recorded) {
      const log = []
      const tell = (event) => log.push(event)
      const state = game.setup(seats, options, seed, tell)
      const start = performance.now()
      for (const { seat, move } of moves)
        assert.equal(game.play(state, seat, move, tell), undefined)
      spent += performance.now() - start
      played += moves.length
      assert.deepEqual(game.result(state), result)
    }
  }
  return Math.round((1000 * played) / spent)
}
