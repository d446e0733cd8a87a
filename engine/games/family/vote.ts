import type { Seat } from '#engine/core/game'
import { areasOf, clockwise, controller, MAP, piecesAt, seatsIn } from './board'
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
  const present = piecesAt(pieces, seat, 'committee')
  const boss = present.some(({ kind }) => kind === 'boss') ? VOTES.boss : 0
  const lieutenants = present.filter(({ kind }) => kind === 'lieutenant').length * VOTES.lieutenant
  const held = areasOf(pieces, seat).filter((area) => controller(pieces, area) === seat)
  const areas = held.map((area) => ({
    area,
    votes: MAP[area].votes,
  }))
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
  for (const vote of votes) if (vote.side !== 'abstain') tally[vote.side] += weightOf(vote)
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
  const against = clockwise(chairman, cash.length)
    .filter((seat) => !chaired.includes(seat))
    .flatMap((seat) => votes.filter((vote) => vote.seat === seat && vote.side === 'against'))
  const heaviest = Math.max(...against.map(weightOf))
  return against.find((vote) => weightOf(vote) === heaviest)?.seat ?? null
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
  const areas = weight.areas.map((part) => ({ ...part }))
  return { seat, side, weight: { ...weight, areas, officials: [...weight.officials] } }
}
