import { everySeat, type Seat } from '#engine/core/game'
import type { Move, MoveOf } from './schemas'
import type { PublicState, Refusal, State, Tell } from './state'

/** F36: only while the next round is not the final one already. */
export function mayCallLastRound({
  round,
  rounds,
}: Pick<PublicState, 'round' | 'rounds'>): boolean {
  return round > 0 && round + 1 < rounds
}

/** F36: how many more of the people must agree, to be more than half. */
export function missingForLastRound(agreed: readonly Seat[], people: readonly Seat[]): number {
  const majority = Math.floor(people.length / 2) + 1
  return Math.max(0, majority - people.filter((seat) => agreed.includes(seat)).length)
}

/** F36. An agreement stands until it is taken back. */
export function askLastRound(
  state: State,
  seat: Seat,
  { agree, people: named }: MoveOf<'lastRound'>,
  tell: Tell,
): Refusal | undefined {
  if (!mayCallLastRound(state)) return state.round === 0 ? 'notAsked' : 'endsAnyway'
  const seats = everySeat(state.cash.length)
  const people = seats.filter((other) => named?.includes(other) ?? true)
  if (!people.includes(seat)) return 'notAsked'
  const { lastRound } = state
  const changed = agree !== lastRound.agreed.includes(seat)
  lastRound.agreed = seats.filter((one) => (one === seat ? agree : lastRound.agreed.includes(one)))
  const missing = missingForLastRound(lastRound.agreed, people)
  if (agree && missing === 0) {
    lastRound.called = true
    state.rounds = state.round + 1
    tell({ type: 'lastRoundCalled', rounds: state.rounds })
  } else if (changed) tell({ type: 'lastRoundAsked', seat, agree, missing })
}

export function withPeople(move: Move, people: Seat[]): Move {
  return move.type === 'lastRound' ? { ...move, people } : move
}
