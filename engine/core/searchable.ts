import type { Random } from './random'

/** A move and who makes it. Seats count from 0. */
export interface SeatMove<Move = { type: string }> {
  seat: number
  move: Move
}

/** How every seat plays in one rollout. */
export interface Policy<State = unknown, Move = unknown, Event = unknown> {
  /** Hears each event as a spectator does. */
  observe?(event: Event): void
  /** Any seat's next move, offers and gifts included. Nothing ends the rollout before the game. */
  next(state: State, random: Random): SeatMove<Move> | undefined
  /** Each seat's chance to win, from 0 to 1, where the rollout ended. The game may be over. */
  prospects(state: State): number[]
}

/** What one seat knows at one moment, made from its view and events alone. */
export interface Knowledge<State = unknown, Move = unknown, Event = unknown> {
  /** A whole state that shows the seat this very view. All that it cannot see is drawn by lot. */
  invent(random: Random): State
  /**
   * The decisions that are worth comparing, the most promising first. Each is a list of the seat's
   * own moves: one answer, or every step of a turn.
   */
  candidates(): Move[][]
  /** A new policy for each rollout, since it may remember what it hears. */
  policy(): Policy<State, Move, Event>
}

/** What a game adds to its rules so that `engine/search/` can play them. */
export interface Searchable<State = unknown, Move = unknown, View = unknown, Event = unknown> {
  /** Shares nothing that a move can change. It runs once a rollout, so it should be cheap. */
  copy(state: State): State
  /**
   * `events` are all that the view's seat has seen. With `toTheEnd`, the policy plays each game out,
   * which is slower and noisier but rests on no estimate of who is ahead.
   */
  knowledge(view: View, events: readonly Event[], toTheEnd?: boolean): Knowledge<State, Move, Event>
  /**
   * The moves of the decision that `hard` likes best, and so what the hint advises. The same
   * question gets the same answer.
   */
  advise(view: View, events: readonly Event[]): Move[]
  /** Each move is judged alone, because it may turn up a card that the next one depends on. */
  readonly singleMoves?: boolean
}
