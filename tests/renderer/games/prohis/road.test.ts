import { expect, test } from 'vitest'
import { drawnLately, lastRefusal } from '#renderer/games/prohis/road/memory'
import { roadOf } from '#renderer/games/prohis/road/road-state'
import { inspected, position, stopped } from '#tests/engine/games/prohis/position'

const eventsOf = (game, viewer = 2) => game.match.report(viewer).events

test('a crate turns over before the verdict shows, and the others stay shut', () => {
  const game = inspected(['legal', 'illegal', 'illegal'], 'captain')
  const before = game.view(1)
  game.play(1, 'turnOver', { index: 2 })
  const [turning, verdict] = eventsOf(game, 1)
    .slice(-2)
    .map((event) => roadOf(game.view(1), { event, before }, null))

  expect(turning).toMatchObject({ crates: [null, null, 'illegal'], cargo: null })
  expect(turning.outcome).toBeUndefined()
  expect(verdict).toMatchObject({ crates: [null, null, 'illegal'], outcome: 'seized' })
})

test('a scene gives way to a player who starts to load the truck', () => {
  const game = inspected(['illegal', 'legal'], 'captain')
  const before = game.view(1)
  game.play(1, 'turnOver', { index: 0 })
  const scene = { event: eventsOf(game, 1).at(-1), before }
  const road = roadOf(game.view(1), scene, { type: 'ship', cards: ['legal'] })
  expect(road).toMatchObject({ shipper: 1, crates: ['legal'], loading: true })
})

test('what a rival drew is remembered until their convoy has left the road', () => {
  const game = position({ display: ['illegal', 'legal', 'legal', 'legal'] })
  game.play(0, 'draw', { from: 0 }).play(0, 'draw', { from: 'deck' })
  for (const seat of [1, 2]) game.play(seat, 'draw', { from: 1 }).play(seat, 'stopDrawing')
  game.play(0, 'ship', { cards: ['legal', 'illegal'] })
  expect(drawnLately(eventsOf(game), 0)).toEqual(['illegal', null])

  game.play(1, 'wave').play(2, 'wave')
  expect([0, 1].map((seat) => drawnLately(eventsOf(game), seat))).toEqual([[], ['legal']])
})

test('a new offer is shown beside the one that it replaces, and the price that was asked', () => {
  const game = stopped(['legal', 'legal'], 'captain', { hand: ['legal', 'illegal'] })
  game.play(0, 'offer', { hand: ['legal'], warehouse: [] })
  expect(lastRefusal(eventsOf(game))).toBeNull()

  game.play(1, 'namePrice', { price: 6 }).play(0, 'offer', { hand: ['illegal'], warehouse: [] })
  expect(lastRefusal(eventsOf(game))).toEqual({ refused: 1, price: 6 })
})
