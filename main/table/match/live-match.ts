import { promptFor, type Seat, type Typed } from '#engine/core/game'
import type { Trial } from '#engine/core/match'
import type { Entry } from '../../saves/format'
import type { History } from '../../saves/history'
import type { Journal } from '../../saves/journal'
import { malformed, type Refused } from '../refusal'
import { Feed } from './feed'
import { Guesses, type Settled } from './guesses'
import { Waits } from './waits'

/** A line for a game's file. A move comes with the copy of the state that it was tried on. */
export interface Line {
  entry: Entry
  trial?: Trial
}

/** A saved game that is open at a table, with what is known about it only while it is. */
export class LiveMatch {
  readonly feed: Feed
  readonly guesses: Guesses
  /** The watchers' question that the latest line has settled. */
  settled: Settled | undefined
  readonly waits = new Waits()
  #talk: { id: number; ready: Set<Seat> } | undefined

  constructor(
    readonly history: History,
    readonly journal: Journal,
  ) {
    this.feed = new Feed(history)
    this.guesses = new Guesses(history.game.guessing)
    this.#follow(history.match.mark)
  }

  get id(): string {
    return this.history.header.id
  }

  /** The id of the question that the table is meant to be talking about. */
  get talk(): number | undefined {
    return this.#talk?.id
  }

  isReady(seat: Seat): boolean {
    return this.#talk?.ready.has(seat) ?? false
  }

  setReady(seat: Seat): void {
    this.#talk?.ready.add(seat)
  }

  /** Checks a move against its schema, its prompt and the rules. Changes nothing. */
  try(
    seat: Seat,
    prompt: number,
    sent: Typed,
  ): { move: Typed; trial: Trial } | { refused: Refused } {
    const { game, match, holders } = this.history
    const { data: parsed, error } = game.schemas.move.safeParse(sent)
    if (error) return { refused: malformed(error) }
    const people = holders.flatMap(({ bot }, other) => (bot ? [] : other))
    const move = game.withPeople?.(parsed, people) ?? parsed
    const { view } = match.report(seat, match.mark)
    if (promptFor(game, view, move)?.id !== prompt) return { refused: 'promptClosed' }
    const trial = match.try(seat, move)
    return typeof trial === 'string' ? { refused: { rule: trial } } : { move, trial }
  }

  /** Takes in a line that has been saved. */
  keep({ entry, trial }: Line): void {
    const { mark } = this.history.match
    if (trial) this.history.match.keep(trial)
    this.history.add(entry)
    this.#follow(mark)
  }

  #follow(since: number): void {
    const { game, match } = this.history
    const { view, events } = match.report('spectator', since)
    this.settled = this.guesses.follow(view, events)
    const id = game.talk?.(view)
    if (id !== this.talk) this.#talk = id === undefined ? undefined : { id, ready: new Set() }
  }
}
