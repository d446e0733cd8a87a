import type { Seat } from '#engine/core/game'
import type { PromiseKind } from '#engine/games/family/board'
import { isAboutAnotherSplit, isVotePromise } from '#engine/games/family/promises'
import type { Split, View } from '#engine/games/family/schemas'

/** The sides that a seat has promised to take on a Split: by default, the one on show. */
export function promisedVotes(
  { deals, meeting }: View,
  seat: Seat | null,
  split: Pick<Split, 'shares'> | null = meeting?.split ?? null,
): PromiseKind[] {
  const own = deals.filter((deal) => deal.promiser === seat && !isAboutAnotherSplit(deal, split))
  return [...new Set(own.map(({ promise }) => promise).filter(isVotePromise))]
}

/** Where a ballot starts: as promised, and otherwise for a Split that gives the voter anything. */
export function likelySide(view: View): 'for' | 'against' {
  const { seat, chairman, meeting } = view
  const promised = promisedVotes(view, seat).at(-1)
  if (promised) return promised === 'voteFor' ? 'for' : 'against'
  const gains = seat === chairman || meeting?.split?.shares.some((share) => share.seat === seat)
  return gains ? 'for' : 'against'
}
