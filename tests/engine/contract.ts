import { describe, expect, test } from 'vitest'
import { everySeat } from '#engine/core/game'
import { Match } from '#engine/core/match'
import { botMoves } from '#engine/core/playout'
import { between, pick } from '#engine/core/random'
import { botsOf, randomOf, seedOf, tableSizes, throughJson } from './seeded'

/**
 * What a game brings to the contract suite. Each function is written from the rulebook, and calls
 * none of the code that it checks.
 *
 * - `game`
 * - `games`: how many random games each test plays at each table size.
 * - `options`, `first`: optional. The games' options, and the number of the first one's seed.
 * - `census(state)`: a count of everything in the box, wherever it lies.
 * - `box(seats)`: what that count must be.
 * - `anyMove(random, view)`: a well-formed move, legal or not, often a near miss.
 * - `offers(view, move)`: whether the view's prompts offer that move.
 * - `disguise(state, viewer, random, next?)`: changes, in place, all that `viewer` may not know.
 *   With `next` ({ seat, move }) it spares only what that move rightly shows them, and returns a
 *   move that must look the same to them.
 */
export function keepsTheContract(subject) {
  const { game } = subject

  describe.each(tableSizes(game))(`${game.id} keeps the contract with %i seats`, (seats) => {
    test('random play from the views alone ends, and conserves what is in the box', () => {
      for (const { after } of randomSteps(subject, seats)) {
        same(subject.census(after), subject.box(seats))
        expect(game.awaited(after).length === 0).toBe(game.result(after) !== undefined)
      }
    })

    test('a move is accepted exactly when a prompt offers it, and a refusal changes nothing', () => {
      const random = randomOf(seats)
      const outcomes = { accepted: 0, refused: 0 }
      for (const { before, next } of randomSteps(subject, seats)) {
        expect(subject.offers(game.view(before, next.seat), next.move)).toBe(true)
        for (const seat of [next.seat, next.seat, between(random, 0, seats - 1)]) {
          const view = game.view(before, seat)
          const move = game.schemas.move.parse(subject.anyMove(random, view))
          const { state, told, refusal } = played(game, before, { seat, move })
          same({ move, accepted: !refusal }, { move, accepted: subject.offers(view, move) })
          if (refusal) same({ state, told }, { state: before, told: [] })
          outcomes[refusal ? 'refused' : 'accepted']++
        }
      }
      expect(Math.min(outcomes.accepted, outcomes.refused)).toBeGreaterThan(20)
    })

    test('the same seed and moves give the same game, also through JSON at every step', () => {
      // The match never leaves memory, while `after` has been through JSON at every step.
      for (const { match, mark, after, told } of randomSteps(subject, seats)) {
        const events = told.map(({ event }) => event)
        same({ view: game.view(after, 'open'), events }, match.report('open', mark))
      }
    })

    test('moves, views and events fit their schemas, and are plain JSON', () => {
      const random = randomOf(seats)
      for (const { match, mark, next, before } of randomSteps(subject, seats)) {
        const viewer = pick(random, viewers(seats))
        const { view, events } = match.report(viewer, mark)
        expect(game.schemas.move.parse(throughJson(next.move))).toEqual(next.move)
        expect(game.schemas.view.parse(throughJson(view))).toStrictEqual(view)
        expect(throughJson(events).map((event) => game.schemas.event.parse(event))).toEqual(events)
        same(Object.keys(view), Object.keys(game.view(before, viewer)))
        if (view.awaited.includes(viewer)) expect(view.prompt).not.toBeNull()
      }
    })

    test('what has been told or shown does not change as the game goes on', () => {
      const kept = []
      for (const { match, mark, next } of randomSteps({ ...subject, games: 1 }, seats)) {
        const report = match.report(next.seat, mark)
        kept.push([report, throughJson(report)])
      }
      expect(kept.length).toBeGreaterThan(0)
      for (const [report, asItWas] of kept) same(report, asItWas)
    })

    test('changing what a viewer may not know changes nothing that they receive', () => {
      expect(findLeak(subject, seats)).toBeUndefined()
    })
  })
}

const viewers = (seats) => [...everySeat(seats), 'spectator']

/** `toEqual` is slow, so it runs only to explain a difference. */
function same(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual).toEqual(expected)
}

function played(game, before, { seat, move }) {
  const state = throughJson(before)
  const told = []
  const refusal = game.play(state, seat, move, (event, audience) => told.push({ event, audience }))
  return { state, told, refusal }
}

/** Every step of some random games, with the state before and after it. */
export function* randomSteps({ game, games, options: chosen = {}, first = 1 }, seats) {
  const options = game.schemas.options.parse(chosen)
  for (let number = first; number < first + games; number++) {
    const seed = seedOf(number)
    const match = new Match(game, { seats, options, seed })
    let before = game.setup(seats, options, seed, () => {})
    let mark = match.mark
    for (const next of botMoves(match, botsOf(game, seats, number))) {
      const { state: after, told } = played(game, before, next)
      yield { match, mark, next, before, after, told }
      before = after
      mark = match.mark
    }
  }
}

/** All that a viewer gets around one move, by the same way out that the host uses. */
function received(game, state, seats, viewer, { seat, move }) {
  const match = new Match({ ...game, setup: () => throughJson(state) }, { seats })
  const before = match.report(viewer)
  return { before, refusal: match.play(seat, move), after: match.report(viewer) }
}

/** The first case in which a viewer can tell a game from its disguised twin. */
export function findLeak(subject, seats) {
  const { game } = subject
  const random = randomOf(seats)
  for (const { before, after, next } of randomSteps(subject, seats)) {
    // At the end everything is shown.
    if (game.result(after)) continue
    for (const viewer of [pick(random, viewers(seats)), pick(random, viewers(seats))]) {
      const still = throughJson(before)
      subject.disguise(still, viewer, random)
      const twin = throughJson(before)
      const twinNext = { seat: next.seat, move: subject.disguise(twin, viewer, random, next) }
      const real = [game.view(before, viewer), received(game, before, seats, viewer, next)]
      const disguised = [game.view(still, viewer), received(game, twin, seats, viewer, twinNext)]
      if (JSON.stringify(real) !== JSON.stringify(disguised)) {
        return { viewer, next, real, disguised }
      }
    }
  }
}

/** Plants a leak in a game: every view gains what `leak(state, viewer)` gives. */
export const inView = (leak) => (game) => ({
  ...game,
  view: (state, viewer) => ({ ...game.view(state, viewer), leak: leak(state, viewer) }),
})

/** Plants a leak in a game: events of this type lose their audience. */
export const toldToAll = (type) => (game) => ({
  ...game,
  play: (state, seat, move, tell) =>
    game.play(state, seat, move, (event, audience) =>
      tell(event, event.type === type ? undefined : audience),
    ),
})
