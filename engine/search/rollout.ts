import { at } from '#engine/core/at'
import type { BaseView, Rules, Seat, Tell, Typed } from '#engine/core/game'
import { repeatable, type Random } from '#engine/core/random'
import type { Knowledge, Policy, Searchable, SeatMove } from '#engine/core/searchable'

/** Far more than any game takes, so that a policy that goes round in circles is caught. */
const MOST_MOVES = 20_000

/** One seat's question, with all that it takes to try answers out. It holds no real state. */
export interface Search<State = unknown, Move extends Typed = Typed, Event extends Typed = Typed> {
  rules: Pick<Rules<State, Move, BaseView, Event>, 'play' | 'result'>
  copy(state: State): State
  seat: Seat
  knowledge: Omit<Knowledge<State, Move, Event>, 'candidates'>
}

/** The moves that a rollout begins with: one answer, a whole turn, a deal, or none. */
export type Opening<Move> = readonly SeatMove<Move>[]

export function openingOf<Move>(seat: Seat, moves: readonly Move[]): Opening<Move> {
  return moves.map((move) => ({ seat, move }))
}

export function searchOf<State, Move extends Typed, View extends BaseView, Event extends Typed>(
  rules: Rules<State, Move, View, Event>,
  searchable: Searchable<State, Move, View, Event>,
  view: View,
  events: readonly Event[],
  toTheEnd = false,
): Search<State, Move, Event> {
  if (view.seat === null) throw new Error('Only a seat can search')
  const knowledge = searchable.knowledge(view, events, toTheEnd)
  return { rules, copy: searchable.copy, seat: view.seat, knowledge }
}

/** Passes on the public side of each event, so that no seat of a rollout hears another's secrets. */
export function tellPublicly<Event>(listener: { observe?(event: Event): void }): Tell<Event> {
  return (event, audience) => {
    const seen = audience ? audience.others : event
    if (seen) listener.observe?.(seen)
  }
}

/** Plays an opening and then the policy on `state`, in place. Returns each seat's chance to win. */
export function rollOut<State, Move extends Typed, Event extends Typed>(
  rules: Search<State, Move, Event>['rules'],
  state: State,
  opening: Opening<Move>,
  policy: Policy<State, Move, Event>,
  random: Random,
): number[] {
  const tell = tellPublicly(policy)
  for (let played = 0; !rules.result(state); played++) {
    if (played === MOST_MOVES) throw new Error(`A rollout had not ended after ${played} moves`)
    const next = opening[played] ?? policy.next(state, random)
    if (!next) break
    const refusal = rules.play(state, next.seat, next.move, tell)
    if (refusal) throw new Error(`A rollout played ${JSON.stringify(next)}, refused: ${refusal}`)
  }
  return policy.prospects(state)
}

/**
 * The searching seat's chance to win after each opening, in one invented state. All meet the same
 * cards and the same random numbers, so that most of the luck cancels out between them.
 */
export function trial<State, Move extends Typed, Event extends Typed>(
  { rules, copy, seat, knowledge }: Search<State, Move, Event>,
  openings: readonly Opening<Move>[],
  random: Random,
): number[] {
  const state = knowledge.invent(random)
  const luck = repeatable(random)
  return openings.map((opening) =>
    at(rollOut(rules, copy(state), opening, knowledge.policy(), luck()), seat),
  )
}
