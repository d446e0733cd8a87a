import type { Seat } from '#engine/core/game'
import { logistic } from '../chance'
import { threats } from '../judgement'
import type { Ledger } from '../ledger'
import { badge, contains, LIEUTENANT, one, RANKS, type Packed } from '../packed'
import type { Suspicion } from '../suspicion'
import { stakesOf, throwGain } from '../throwing'
import type { Belief } from './belief'

interface Thrower {
  prior: number
  /** Whether it picks its controller by weighing them, or mostly just throws its highest. */
  thinks: boolean
  /** The chance that it throws, from what we would gain in its place and how the convoy looks. */
  throws(gain: number, suspicion: Suspicion): number
}

const THROWERS: Thrower[] = [
  { prior: 0.4, thinks: true, throws: (gain) => logistic(gain / 0.8) },
  { prior: 0.1, thinks: true, throws: (gain) => logistic((gain + 3) / 2) },
  { prior: 0.12, thinks: false, throws: (_, { dirty }) => 0.1 + 0.85 * Math.sqrt(dirty) },
  { prior: 0.08, thinks: false, throws: () => 0.02 },
  { prior: 0.14, thinks: false, throws: (_, { size }) => 0.07 * size },
  { prior: 0.08, thinks: false, throws: (_, { size }) => 0.16 * size },
  { prior: 0.08, thinks: false, throws: () => 0.98 },
]

export const THROWER_PRIORS = THROWERS.map(({ prior }) => prior)

/** The controllers that a seat may hold, each set with its chance. */
function arsenals({ guesses }: Belief): Map<Packed, number> {
  const sets = new Map<Packed, number>()
  for (const { hand, weight } of guesses) {
    const arms = hand - (hand % one(LIEUTENANT))
    sets.set(arms, (sets.get(arms) ?? 0) + weight)
  }
  return sets
}

/** By kind of thrower, then by rank: the chance that a seat answers a convoy so. */
export function predictThrows(
  ledger: Ledger,
  seat: Seat,
  belief: Belief,
  shipper: Seat,
  suspicion: Suspicion,
): number[][] {
  const outlook = ledger.outlook(seat)
  const envy = threats(ledger, seat, outlook)[shipper] ?? 0
  const byKind = THROWERS.map(() => [0, 0, 0, 0])
  for (const [arms, weight] of arsenals(belief)) {
    const held = RANKS.filter((rank) => contains(arms, badge(rank)))
    let gain = -Infinity
    let wisest = 0
    for (const rank of held) {
      const its = throwGain(suspicion, stakesOf(arms, rank, outlook, envy))
      if (its > gain) [gain, wisest] = [its, rank]
    }
    const highest = held[held.length - 1]
    for (let kind = 0; kind < THROWERS.length; kind++) {
      const { thinks, throws } = THROWERS[kind] as Thrower
      const chances = byKind[kind] as number[]
      const thrown = highest ? 0.005 + 0.99 * throws(gain, suspicion) : 0
      const favourite = thinks ? wisest : highest
      const whim = thinks ? 0.1 : 0.3
      chances[0] = (chances[0] ?? 0) + weight * (1 - thrown)
      for (const rank of held) {
        const chosen = whim / held.length + (rank === favourite ? 1 - whim : 0)
        chances[rank] = (chances[rank] ?? 0) + weight * thrown * chosen
      }
    }
  }
  return byKind
}

/** By rank: the chance that it is the highest thrown, from each rival's chances. */
export function highestThrown(rivals: readonly (readonly number[])[]): number[] {
  const atMost = [0, 1, 2, 3].map((highest) => {
    let all = 1
    for (const chances of rivals) {
      let sum = 0
      for (let rank = 0; rank <= highest; rank++) sum += chances[rank] ?? 0
      all *= sum
    }
    return all
  })
  return atMost.map((chance, rank) => chance - (atMost[rank - 1] ?? 0))
}

/** Officers by how far above our own price they start to take a bribe, in $k. */
const TAKERS = [
  { prior: 0.06, markup: -99, doubt: 1 },
  { prior: 0.17, markup: -5, doubt: 1.5 },
  { prior: 0.12, markup: -2.5, doubt: 1 },
  { prior: 0.42, markup: 0, doubt: 0.4 },
  { prior: 0.15, markup: 3, doubt: 1.5 },
  { prior: 0.08, markup: 99, doubt: 1 },
]

export const TAKER_PRIORS = TAKERS.map(({ prior }) => prior)

/** By kind of officer: the chance that it takes a sum, where we would ask `fair`. */
export function predictTaking(sum: number, fair: number): number[] {
  return TAKERS.map(({ markup, doubt }) => 0.01 + 0.98 * logistic((sum - fair - markup) / doubt))
}
