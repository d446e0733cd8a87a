import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import type { MatchSetup } from '#engine/core/match'
import type { SeatMove } from '#engine/core/searchable'
import type { History } from '../saves/history'

/** All that a worker needs to review one seat's game. */
export interface ReviewRequest {
  game: string
  setup: MatchSetup
  moves: SeatMove[]
  seat: Seat
  /** The indexes of the moves that the seat's last player made in person. */
  own: number[]
}

/** Undefined until the game is over, since its advice would be a hint that others do not get. */
export function reviewRequest(history: History, seat: Seat): ReviewRequest | undefined {
  const { game, match, moves } = history
  if (!match.result) return undefined
  return { game: game.id, setup: match.setup, moves, seat, own: ownMoves(history, seat) }
}

/** Leaves out a stand-in's moves, automatic ones, and those of an earlier holder of the seat. */
export function ownMoves({ header, entries, holders }: History, seat: Seat): number[] {
  const { name } = at(holders, seat)
  const own: number[] = []
  let holder = at(header.seats, seat)
  let index = 0
  for (const entry of entries) {
    if ('holder' in entry && entry.seat === seat) holder = entry.holder
    if (!('move' in entry)) continue
    const isInPerson = entry.id !== undefined && !holder.bot && holder.name === name
    if (entry.seat === seat && isInPerson) own.push(index)
    index++
  }
  return own
}
