import type { Seat } from '#engine/core/game'
import { AREAS, bossOf, clockwise, controls, lieutenantsAt, MAP, seatsIn } from './board'
import { sorted, totalValue, type Card } from './cards'
import type { Meeting, Tally, View, Vote, Weight } from './schemas'
import type { PublicState } from './state'

export const VOTES = { boss: 6, lieutenant: 2, keptCard: 3 } as const

type VoteContext = Pick<PublicState, 'pieces' | 'chairman'> & {
  meeting: Pick<Meeting, 'split'> | null
}

/** F8 */
export function voteWeight(
  { pieces, chairman, meeting }: VoteContext,
  seat: Seat,
  officials: readonly Card[] = [],
  spent = 0,
): Weight {
  const boss = bossOf(pieces, seat).place === 'committee' ? VOTES.boss : 0
  const lieutenants = lieutenantsAt(pieces, seat, 'committee') * VOTES.lieutenant
  const areas: Weight['areas'] = []
  for (const area of AREAS) {
    if (controls(pieces, seat, area)) areas.push({ area, votes: MAP[area].votes })
  }
  const kept = seat === chairman && meeting?.split?.kept ? VOTES.keptCard : 0
  const added = areas.reduce((sum, { votes }) => sum + votes, boss + lieutenants)
  const total = Math.max(0, added + totalValue(officials) + spent - kept)
  return { boss, lieutenants, areas, officials: sorted(officials), spent, kept, total }
}

function weightOf({ weight }: Vote): number {
  return weight?.total ?? 0
}

export function tallyOf(votes: readonly Vote[]): Tally {
  const tally = { for: 0, against: 0 }
  for (const vote of votes) {
    if (vote.side === 'for') tally.for += weightOf(vote)
    if (vote.side === 'against') tally.against += weightOf(vote)
  }
  return tally
}

/** F9 */
export function passes(tally: Tally): boolean {
  return tally.for >= tally.against
}

/** F10: who takes the chair after a failed Split. */
export function successor(
  { chairman, cash }: Pick<PublicState, 'chairman' | 'cash'>,
  { votes, chaired }: Pick<Meeting, 'votes' | 'chaired'>,
): Seat | null {
  let heaviest: Vote | undefined
  for (const seat of clockwise(chairman, cash.length)) {
    const vote = votes.find((cast) => cast.seat === seat)
    if (vote?.side !== 'against' || chaired.includes(seat)) continue
    if (!heaviest || weightOf(vote) > weightOf(heaviest)) heaviest = vote
  }
  return heaviest?.seat ?? null
}

export interface Swing {
  tally: Tally
  passing: boolean
  /** The votes that the side which is behind needs to turn the result. */
  toSwing: number
  /** Who has yet to vote, with their weight before Officials and money. */
  toCome: { seat: Seat; weight: number }[]
}

export function swing(view: View): Swing {
  const votes = view.meeting?.votes ?? []
  const tally = tallyOf(votes)
  const passing = passes(tally)
  const voters = view.meeting?.order ?? seatsIn(view.pieces, 'committee')
  return {
    tally,
    passing,
    toSwing: passing ? tally.for - tally.against + 1 : tally.against - tally.for,
    toCome: voters
      .slice(votes.length)
      .map((seat) => ({ seat, weight: voteWeight(view, seat).total })),
  }
}

export function copyOfVote({ seat, side, weight }: Vote): Vote {
  if (!weight) return { seat, side, weight }
  const { boss, lieutenants, spent, kept, total } = weight
  const areas = weight.areas.map(({ area, votes }) => ({ area, votes }))
  const officials = [...weight.officials]
  return { seat, side, weight: { boss, lieutenants, areas, officials, spent, kept, total } }
}
