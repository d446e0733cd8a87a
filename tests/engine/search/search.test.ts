import { describe, expect, test } from 'vitest'
import { bestOpening, compare } from '#engine/search/compare'
import { decisionsOf } from '#engine/search/decisions'
import { rollOut, searchOf } from '#engine/search/rollout'
import { turningPoints } from '#engine/search/turning-points'
import { randomOf } from '../seeded'

/** One seat bets on a hidden die, round after round. A bet wins when the die is at most its number. */
const bet = (most) => ({ type: 'bet', most })
const dice = {
  id: 'dice',
  setup: (_seats, { dice }) => ({ dice: [...dice], won: [] }),
  play(state, _seat, { most }, tell) {
    if (most > 5) return 'tooSafe'
    const die = state.dice[state.won.length]
    tell({ type: 'rolled', die }, { only: [], others: { type: 'rolled', die: null } })
    state.won.push(die <= most)
  },
  view: ({ won }) => ({ seat: 0, awaited: [0], prompt: { id: won.length, kind: 'bet' } }),
  result: ({ dice, won }) => (won.length === dice.length ? { places: [1] } : undefined),
  search: {
    copy: structuredClone,
    advise: () => [bet(5)],
    knowledge: () => ({
      invent: (random) => ({ dice: [1 + Math.floor(6 * random())], won: [] }),
      candidates: () => [2, 1, 5, 3].map((most) => [bet(most)]),
      policy: () => ({ next: () => undefined, prospects: ({ won }) => [Number(won[0])] }),
    }),
  },
}
const search = searchOf(dice, dice.search, { seat: 0 }, [])
const opening = (most) => [{ seat: 0, move: bet(most) }]

const openings = [2, 1, 5, 3].map(opening)

describe('a search', () => {
  test('finds the best candidate', () => {
    expect(bestOpening(search, openings, { rollouts: 200 }, randomOf(1))).toBe(2)
  })

  test('keeps to the first candidate unless another beats it by the inertia', () => {
    expect(bestOpening(search, openings, { rollouts: 200, inertia: 0.8 }, randomOf(1))).toBe(0)
  })

  test('measures a gain, with its margin', () => {
    const { chance, gain, margin } = compare(search, [opening(2), opening(5)], 900, randomOf(1))
    expect(chance).toBeCloseTo(2 / 6, 1)
    expect(gain).toBeCloseTo(3 / 6, 1)
    expect(margin).toBeCloseTo((1.96 * 0.5) / 30, 3)
  })

  test('gives both openings the same luck', () => {
    const same = compare(search, [opening(3), opening(3)], 50, randomOf(1))
    expect(same).toMatchObject({ gain: 0, margin: 0 })
  })

  test('tells a policy only what is public, and stops at a move that the rules refuse', () => {
    const heard = []
    const policy = { ...search.knowledge.policy(), observe: (event) => heard.push(event) }
    const roll = (most) => rollOut(dice, { dice: [4], won: [] }, opening(most), policy, randomOf(1))
    expect(roll(4)).toEqual([1])
    expect(heard).toEqual([{ type: 'rolled', die: null }])
    expect(() => roll(6)).toThrow('tooSafe')
  })
})

describe('turning points', () => {
  function review(rolls, bets, study = 300) {
    const moves = bets.flatMap(opening)
    const decisions = decisionsOf(dice, { seats: 1, options: { dice: rolls } }, moves, 0)
    const steps = turningPoints(dice, decisions, { glance: 100, shortlist: 4, study })
    const progress = []
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return { points: step.value, progress }
      progress.push(step.value)
    }
  }

  test('are the three worst decisions, however they turned out', () => {
    const bets = [5, 2, 4, 0, 1]
    const { points, progress } = review([6, 1, 6, 1, 1], bets)
    expect(points.map(({ index }) => index)).toEqual([3, 4, 1])
    expect(points[0]).toMatchObject({ played: [bet(0)], advised: [bet(5)], chance: 0, sure: true })
    expect(review([1, 6, 1, 6, 6], bets).points).toEqual(points)
    expect(progress).toEqual(progress.toSorted((a, b) => a - b))
    expect(progress.at(-1)).toBe(1)
  })

  test('are none for a seat that played as advised', () => {
    expect(review([6, 6], [5, 5]).points).toEqual([])
  })

  test('say so when too few rollouts leave the gain in doubt', () => {
    const { points } = review([1, 1, 1, 1], [4, 4, 4, 4], 12)
    expect(points.map(({ sure }) => sure)).toContain(false)
  })
})
