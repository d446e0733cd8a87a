import { expect, test } from 'vitest'
import { hint } from '#engine/games/prohis/bots/hint'
import { prohis } from '#engine/games/prohis/index'
import { decisionsOf } from '#engine/search/decisions'
import { twinChoices } from '#tests/engine/fair-play'
import { isSearchable, playedGame, review } from '#tests/engine/searchable'
import { randomOf } from '#tests/engine/seeded'
import { subject } from '../subject'

isSearchable(subject, { sizes: [3, 4, 6] })

test('a rival who was seen to take a card, and has not shipped since, holds it when invented', () => {
  const { deal, moves } = playedGame(prohis, 4, 1, 'normal')
  let checked = 0
  for (const { view, events } of decisionsOf(prohis, deal, moves, 0)) {
    const state = prohis.search.knowledge(view, events).invent(randomOf(checked))
    for (const rival of [1, 2, 3].filter((seat) => seat !== view.turn)) {
      const since = events.slice(1 + events.findLastIndex(({ shipper }) => shipper === rival))
      for (const card of ['legal', 'illegal']) {
        const taken = since.filter((e) => e.type === 'took' && e.seat === rival && e.card === card)
        expect(state.players[rival].hand[card]).toBeGreaterThanOrEqual(taken.length)
        checked += taken.length
      }
    }
  }
  expect(checked).toBeGreaterThan(20)
})

test('the hint is the same whatever the unseen cards are', () => {
  const asker = (setup) => {
    const events = []
    return {
      observe: (event) => events.push(event),
      decide(view) {
        const played = prohis.bots.random(setup).decide(view)
        return { ...played, advice: hint(view, events) }
      },
    }
  }
  const choices = [...twinChoices(subject, asker, 4, 9)]
  expect(choices).not.toEqual([])
  for (const { real, disguised } of choices) expect(disguised).toEqual(real)
})

test('a random player is shown three turning points, each with the move that the hint gives', () => {
  const { deal, moves } = playedGame(prohis, 4, 2, 'random')
  const decisions = decisionsOf(prohis, deal, moves, 2)
  const points = review(prohis, decisions, { glance: 6, shortlist: 5, study: 40 })
  expect(points).toHaveLength(3)
  for (const { index, played, advised } of points) {
    expect(moves[index]).toEqual({ seat: 2, move: played[0] })
    const { view, events } = decisions.find((decision) => decision.index === index)
    expect(advised).toEqual([hint(view, events).move])
  }
})
