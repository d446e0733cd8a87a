import type { ZodType } from 'zod'
import type { BaseView, Prompt, Result, Seat, Typed } from './base-types'
import type { BotMaker, Level, Remark } from './bot'
import type { LadderTable } from './ladder'
import type { Searchable } from './searchable'
import type { Random } from './random'
import type { Seed } from './stream'

export type * from './base-types'

/** `open` sees every card. The host never uses it: it is for replays of finished games. */
export type Viewer = Seat | 'spectator' | 'open'

/** Why a move was refused, as a code that the renderer puts into words. */
export type Refusal = string

export interface BaseOptions {
  /** A much shortened game, for learning. */
  lesson: boolean
}

export interface Audience<Event> {
  only: readonly Seat[]
  /** What everyone else sees of it. Without this they learn nothing, not even that it happened. */
  others?: Event
}

/** An event must share no array or object with the state, which goes on changing. */
export type Tell<Event> = (event: Event, audience?: Audience<Event>) => void

/** The part of a game that the renderer may load too: no schemas and no bots. */
export interface Rules<
  State = unknown,
  Move extends Typed = Typed,
  View extends BaseView = BaseView,
  Event extends Typed = Typed,
  Options extends BaseOptions = BaseOptions,
> {
  readonly id: string
  readonly seats: { min: number; max: number }
  setup(seats: number, options: Options, seed: Seed, tell: Tell<Event>): State
  /** Changes `state` in place, or returns why not and leaves it untouched. */
  play(state: State, seat: Seat, move: Move, tell: Tell<Event>): Refusal | undefined
  /** Shares nothing with `state`. Has the same keys all game long, with null for "nothing". */
  view(state: State, viewer: Viewer): View
  awaited(state: State): Seat[]
  result(state: State): Result | undefined
  /** What each seat is worth, hidden cards included, for the chart after the game. */
  fortunes(state: State): number[]
  /** Milliseconds to take an event in. Scenes last this long, and bots wait for the public ones. */
  readingTime(event: Event): number
  /** The part of that time after which the next move may take the stage. Without this, all of it. */
  leastReadingTime?(event: Event): number
  /** Whether the event is shown as one scene with those around it, as the steps of a turn are. */
  continuesScene?(event: Event): boolean
  /** Whether a move answers the standing prompt. */
  isStanding?(move: Move): boolean
  /**
   * Completes a move that depends on which seats people play, as a vote among them does. The host
   * calls this before trying any move, and saves the result.
   */
  withPeople?(move: Move, people: Seat[]): Move
  /** While the table is meant to talk before a decision, that question's id. */
  talk?(view: View): number | undefined
}

/** What watchers may guess, with a yes or a no. Both functions get only what a spectator sees. */
export interface Guessing<View extends BaseView = BaseView, Event extends Typed = Typed> {
  /** The kind of question that is open, if any. */
  question(view: View): string | undefined
  /** For an event that ends a question: its answer, or null if that stays secret. */
  answer(event: Event): boolean | null | undefined
}

export interface Game<
  State = unknown,
  Move extends Typed = Typed,
  View extends BaseView = BaseView,
  Event extends Typed = Typed,
  Options extends BaseOptions = BaseOptions,
> extends Rules<State, Move, View, Event, Options> {
  readonly schemas: {
    /** Parsing `{}` gives the usual game. */
    options: ZodType<Options>
    move: ZodType<Move>
    view: ZodType<View>
    event: ZodType<Event>
  }
  /** More than any step in play takes as JSON. Each is padded to this, so that all look alike. */
  readonly stepBytes: number
  readonly bots: Record<Level, BotMaker<View, Move, Event>>
  /** Lets `engine/search/` play this game, for its bots and for the review after a game. */
  readonly search?: Searchable<State, Move, View, Event>
  /** Milliseconds before any decision of a bot, if a second is more than it needs to think. */
  botPause?(level: Level): number
  /** `places` has each seat's place in this table's previous game of this kind, if they played. */
  carryOver?(options: Options, places: (number | null)[]): Options
  /** The seats that owe this viewer an answer to an offer. A bot gives people time to answer. */
  offeredTo?(view: View): Seat[]
  /**
   * The move that is made for a slow player, wherever a bot's choice would show what they hold.
   * Undefined leaves the decision to the normal bot.
   */
  automaticMove?(view: View, random: Random): Move | undefined
  /** Whether the view's prompt is a further step of the decision that `last` was part of. */
  continuesDecision?(last: Move, view: View): boolean
  /** False for an answer to the view's prompt that decides nothing: it is forced, blind or a trial. */
  isDecision?(move: Move, view: View): boolean
  /** A move without the details that make no difference, so that like moves are equal as JSON. */
  gist?(move: Move, view: View): unknown
  readonly guessing?: Guessing<View, Event>
  /** Who might remark on an event, the likeliest first. It must read only what is public. */
  remarks?(event: Event): Remark[]
  /** The tables for a lone player to beat, the easiest first. */
  readonly ladder?: readonly LadderTable[]
}

/** The prompt that `move` would answer, if this viewer has it. */
export function promptFor(rules: Rules, view: BaseView, move: Typed): Prompt | undefined {
  return (rules.isStanding?.(move) ? view.standing : view.prompt) ?? undefined
}

/** Places from a comparison that is positive when seat `a` did better than seat `b`. */
export function placesBy(seats: number, compare: (a: Seat, b: Seat) => number): number[] {
  const all = everySeat(seats)
  return all.map((seat) => 1 + all.filter((rival) => compare(rival, seat) > 0).length)
}

export function winners(result: Result): Seat[] {
  return everySeat(result.places.length).filter((seat) => result.places[seat] === 1)
}

export function everySeat(seats: number): Seat[] {
  const all: Seat[] = []
  for (let seat = 0; seat < seats; seat++) all.push(seat)
  return all
}
