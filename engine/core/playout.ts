import { at } from './at'
import type { Bot } from './bot'
import type { BaseView, Result, Seat } from './game'
import type { Match } from './match'
import type { SeatMove } from './searchable'

/** Far more than any game takes, so that a bot that goes round in circles is caught. */
const MOST_MOVES = 50_000

export type { SeatMove }

/**
 * Lets bots play a match, and yields each move once it has been played. Offers are made and
 * answered before any decision is taken, as at a real table.
 */
export function* botMoves(match: Match, bots: readonly Bot[]): Generator<SeatMove> {
  const heard = bots.map(() => 0)
  const dealt = bots.map(() => -1)

  function catchUp(seat: Seat): { view: BaseView; news: boolean } {
    const { view, events } = match.report(seat, heard[seat])
    heard[seat] = match.mark
    for (const event of events) at(bots, seat).observe?.(event)
    return { view, news: events.length > 0 }
  }

  function nextMove(): SeatMove {
    for (const [seat, bot] of bots.entries()) {
      if (!bot.deal || dealt[seat] === match.mark) continue
      dealt[seat] = match.mark
      const { view, news } = catchUp(seat)
      const move = news && view.standing ? bot.deal(view) : undefined
      if (move) return { seat, move }
    }
    const seat = at(match.awaited, 0)
    return { seat, move: at(bots, seat).decide(catchUp(seat).view) }
  }

  for (let moves = 0; !match.result; moves++) {
    if (moves === MOST_MOVES) throw new Error(`The game had not ended after ${moves} moves`)
    const { seat, move } = nextMove()
    // With no people at the table, every seat has a say.
    const next = { seat, move: match.rules.withPeople?.(move, [...bots.keys()]) ?? move }
    const refusal = match.play(next.seat, next.move)
    if (refusal) {
      throw new Error(`Seat ${next.seat} played ${JSON.stringify(next.move)}, refused: ${refusal}`)
    }
    yield next
  }
}

export function playOut(match: Match, bots: readonly Bot[]): { moves: SeatMove[]; result: Result } {
  const moves = [...botMoves(match, bots)]
  return { moves, result: match.result as Result }
}
