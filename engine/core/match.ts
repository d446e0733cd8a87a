import type {
  Audience,
  BaseOptions,
  BaseView,
  Refusal,
  Result,
  Rules,
  Seat,
  Typed,
  Viewer,
} from './game'
import type { Seed } from './stream'

/** With its moves, all that there is to a game. */
export interface MatchSetup {
  seats: number
  options: BaseOptions
  seed: Seed
}

interface Told {
  event: Typed
  audience: Audience<Typed> | undefined
}

/** A move that was played on a copy, and does not count until it is kept. */
export interface Trial {
  state: unknown
  told: Told[]
}

export interface Report {
  view: BaseView
  events: Typed[]
}

/** One game in play: moves in, views and events out. */
export class Match {
  #state: unknown
  readonly #told: Told[] = []

  constructor(
    readonly rules: Rules,
    readonly setup: MatchSetup,
  ) {
    this.#state = rules.setup(setup.seats, setup.options, setup.seed, this.tell)
  }

  /** Adds to the log. The rules call this, and so does the table for its own notes. */
  readonly tell = (event: Typed, audience?: Audience<Typed>): void => {
    this.#told.push({ event, audience })
  }

  /** A place in the log, to report from later. It counts secrets, so it stays on the host. */
  get mark(): number {
    return this.#told.length
  }

  get awaited(): Seat[] {
    return this.rules.awaited(this.#state)
  }

  get result(): Result | undefined {
    return this.rules.result(this.#state)
  }

  get fortunes(): number[] {
    return this.rules.fortunes(this.#state)
  }

  play(seat: Seat, move: Typed): Refusal | undefined {
    return this.rules.play(this.#state, seat, move, this.tell)
  }

  /** Plays on a copy, so that the move can be saved before it counts. */
  try(seat: Seat, move: Typed): Trial | Refusal {
    const trial: Trial = { state: JSON.parse(JSON.stringify(this.#state)), told: [] }
    const refusal = this.rules.play(trial.state, seat, move, (event, audience) => {
      trial.told.push({ event, audience })
    })
    return refusal ?? trial
  }

  keep(trial: Trial): void {
    this.#state = trial.state
    this.#told.push(...trial.told)
  }

  /** The one way out for anything about the game: a viewer's view, and their events since a mark. */
  report(viewer: Viewer, since = 0): Report {
    const events: Typed[] = []
    for (const { event, audience } of this.#told.slice(since)) {
      const seen = !audience || mayHear(viewer, audience) ? event : audience.others
      if (seen) events.push(seen)
    }
    return { view: this.rules.view(this.#state, viewer), events }
  }
}

function mayHear(viewer: Viewer, audience: Audience<Typed>): boolean {
  return viewer === 'open' || (viewer !== 'spectator' && audience.only.includes(viewer))
}
