import type { Seat } from './base-types'
import type { Remark } from './bot'
import { CAST, type Persona } from './cast'

export const FEELINGS = ['friendly', 'sore', 'furious'] as const
export type Feeling = (typeof FEELINGS)[number]

/** Regard goes no further either way, so that a few deeds can always turn it. */
const MOST_REGARD = 4

/** How a character feels about a player, from the remarks that the game's public events invite. */
export function feelingOf(
  persona: Persona,
  seat: Seat,
  about: Seat,
  remarks: readonly Remark[],
): Feeling | undefined {
  const hurt = 1 + 0.6 * CAST[persona].temperament.spite
  let sum = 0
  for (const { regard = 0, ...remark } of remarks) {
    if (remark.seat !== seat || remark.about !== about) continue
    sum += regard < 0 ? regard * hurt : regard
    sum = Math.max(-MOST_REGARD, Math.min(MOST_REGARD, sum))
  }
  if (sum <= -3) return 'furious'
  if (sum <= -1) return 'sore'
  return sum >= 2 ? 'friendly' : undefined
}
