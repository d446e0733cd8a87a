import { VOTES } from '../../vote'
import { basesOf, COMMITTEE, countAt, incomeOf, RACKET_COUNT, racketAt, votesOf } from './encoding'
import type { Family, World } from './world'

/** F13 */
export function areaIncome(world: World, family: Family): number {
  let total = 0
  for (let area = 0; area < COMMITTEE; area++) {
    if (!family.isIn(area)) continue
    const strength = family.strength(area)
    let sharing = 1
    let strongest = true
    for (const rival of world.families) {
      if (rival === family || !rival.isIn(area)) continue
      sharing++
      if (rival.strength(area) >= strength) strongest = false
    }
    const income = incomeOf(area)
    total += Math.floor(income / sharing) + (strongest ? income % sharing : 0)
  }
  return total
}

/** F15, for a family that is in `places`. */
export function racketIncome(family: Family, places: number, pays: readonly number[]): number {
  let total = 0
  for (let racket = 0; racket < RACKET_COUNT; racket++) {
    if (places & basesOf(racket)) total += racketAt(family.rackets, racket) * (pays[racket] ?? 1)
  }
  return total
}

/** H2: what is left of a hand once every playable Racket has been spent. */
export function unplayableRackets({ rackets, places }: Family): number {
  let left = rackets
  for (let racket = 0; racket < RACKET_COUNT; racket++) {
    if (places & basesOf(racket)) left &= ~(63 << (6 * racket))
  }
  return left
}

/** F8, from pieces alone, whether or not the family is present to cast them. */
export function pieceVotes(world: World, family: Family): number {
  let votes = VOTES.lieutenant * countAt(family.lieutenants, COMMITTEE)
  if (family.boss === COMMITTEE) votes += VOTES.boss
  for (let area = 0; area < COMMITTEE; area++) {
    const own = countAt(family.lieutenants, area)
    if (own === 0) continue
    let all = 0
    for (const other of world.families) all += countAt(other.lieutenants, area)
    if (2 * own > all) votes += votesOf(area)
  }
  return votes
}
