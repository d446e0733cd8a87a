import type { BaseView, Guessing, Typed } from '#engine/core/game'

export interface Settled {
  kind: string
  /** Null if the answer never became public. */
  answer: boolean | null
  /** By person's id. */
  guesses: ReadonlyMap<number, boolean>
}

/** The watchers' guesses at one game. It sees only what a spectator sees, so it can tell no secret. */
export class Guesses {
  #question: { kind: string; open: boolean; guesses: Map<number, boolean> } | undefined
  /** How many questions have been settled, which makes the id of the next. */
  #settled = 0

  constructor(readonly rules: Guessing | undefined) {}

  get question():
    { id: number; kind: string; open: boolean; guesses: ReadonlyMap<number, boolean> } | undefined {
    return this.#question && { id: this.#settled, ...this.#question }
  }

  /** Follows one step of the game, and returns the question that it has settled, if any. */
  follow(view: BaseView, events: readonly Typed[]): Settled | undefined {
    let settled: Settled | undefined
    for (const event of events) {
      const answer = this.rules?.answer(event)
      if (answer === undefined) continue
      settled ??= this.#question && { ...this.#question, answer }
      this.#question = undefined
      this.#settled++
    }
    const kind = this.rules?.question(view)
    if (kind) this.#question ??= { kind, open: true, guesses: new Map() }
    else if (this.#question) this.#question.open = false
    return settled
  }

  /** A guess can be changed while its question is open. A late one is dropped. */
  guess(person: number, id: number, yes: boolean): void {
    if (this.#question?.open && id === this.#settled) this.#question.guesses.set(person, yes)
  }
}
