import type { Seat } from '#engine/core/game'
import type { Review } from '#engine/protocol/review'
import type { Guest } from '../../connection/guest'
import { useOwnerStore } from '../../connection/owner-store'
import { useTableStore } from '../../connection/table-store'

/** Where a game's reviews come from. What its functions read is reactive. */
export interface ReviewSource {
  /** Whose reviews this device may ask for. */
  seats(): Seat[]
  isOnline(seat: Seat): boolean
  /** Null until the host has answered. */
  reviewOf(seat: Seat): Review | null
  ask(seat: Seat): void
}

/** The game that has just ended, for each player on this device who finished it. */
export function tableReviews(): ReviewSource {
  const store = useTableStore()
  const seatOf = ({ state }: Guest): Seat | null =>
    state.match?.id === store.match?.id ? (state.match?.view.seat ?? null) : null
  const guestAt = (seat: Seat): Guest | undefined =>
    store.guests.find((guest) => seatOf(guest) === seat)
  return {
    seats: () => store.guests.flatMap((guest) => seatOf(guest) ?? []),
    isOnline: (seat) => guestAt(seat)?.state.online ?? false,
    reviewOf: (seat) => guestAt(seat)?.state.review ?? null,
    ask(seat) {
      if (store.match) guestAt(seat)?.send({ type: 'askReview', match: store.match.id })
    },
  }
}

/** A saved game, for its owner. */
export function savedReviews(save: string, seats: Seat[]): ReviewSource {
  const owner = useOwnerStore()
  return {
    seats: () => seats,
    isOnline: () => owner.online,
    reviewOf: (seat) =>
      owner.review?.match === save && owner.review.seat === seat ? owner.review.review : null,
    async ask(seat) {
      const { problem } = await owner.ask({ type: 'askReview', save, seat })
      if (!problem || problem.reason === 'offline') return
      const review = { status: 'failed', because: 'fault' } as const
      owner.review = { type: 'review', match: save, seat, review }
    },
  }
}
