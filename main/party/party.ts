import { codeOf } from '../problem'
import type { Entry } from '../saves/format'
import type { History } from '../saves/history'
import type { PartyFile } from '../saves/party-file'
import { LiveMatch } from '../table/match/live-match'
import type { Refused } from '../table/refusal'
import { saveOf } from '../table/state'
import type { PartyContext, PartyServices } from './context'
import { Draft, type Signal } from './draft'
import { Presence } from './presence'
import { settle } from './settle'
import { allTables, type PartyState } from './state'

/** What a commit did, for the subscribers. */
export interface Change {
  /** What may look different, apart from a game's views: a table's number, or the whole party. */
  touched: number | 'party' | undefined
  /** A line that a game has gained, and the place in its log before it. */
  step: { table: number; since: number; entry: Entry } | undefined
  signals: readonly Signal[]
}

export interface Subscriber {
  onChange(change: Change): void
  stop?(): void
}

/** One evening: its people, tables and score. Everything about it changes through `commit`. */
export class Party implements PartyContext {
  readonly presence: Presence
  readonly #matches = new Map<number, LiveMatch>()
  readonly #subscribers: Subscriber[] = []
  readonly #file: PartyFile
  #state: PartyState
  #saveFailure: { code: string | null } | undefined
  #closed = false

  /** `games` has the saved game of each table that is not in its lobby. */
  constructor(
    readonly services: PartyServices,
    state: PartyState,
    games: ReadonlyMap<number, History> = new Map(),
  ) {
    this.#state = state
    this.presence = new Presence(services.clock)
    for (const [table, match] of this.#open(games)) this.#matches.set(table, match)
    this.#file = services.parties.open(state.id)
  }

  get state(): PartyState {
    return this.#state
  }

  get matches(): ReadonlyMap<number, LiveMatch> {
    return this.#matches
  }

  /** Set while the last attempt to save has failed. `code` is the system's, such as ENOSPC. */
  get saveFailure(): { code: string | null } | undefined {
    return this.#saveFailure
  }

  subscribe(subscriber: Subscriber): void {
    this.#subscribers.push(subscriber)
  }

  /** Tries a change on a copy, saves it, keeps it, and tells the subscribers. A refusal changes nothing. */
  commit(change: (draft: Draft) => Refused | undefined): Refused | undefined {
    if (this.#closed) return 'noTable'
    const draft = new Draft(this)
    const refused = change(draft)
    if (refused) return refused
    if (draft.changesState) settle(draft)

    const failedBefore = this.#saveFailure
    const dealt = this.#save(draft)
    const kept = dealt && this.#keep(draft, dealt)
    // Whoever runs the party is told when saving stops working, and when it works again.
    const touched = failedBefore?.code === this.#saveFailure?.code ? kept?.touched : 'party'
    if (kept || touched) this.#tell({ step: kept?.step, signals: kept?.signals ?? [], touched })
    return kept ? undefined : 'notSaved'
  }

  /** Commits only what follows by itself, such as the score of a game that has ended. */
  settle(): void {
    this.commit((draft) => {
      draft.urgent = true
      draft.copy()
      return undefined
    })
  }

  /** Tells the subscribers of something that is not saved, such as a new address or the time. */
  refresh(touched: number | 'party' = 'party'): void {
    this.commit((draft) => void (draft.touched = touched))
  }

  get isClosed(): boolean {
    return this.#closed
  }

  close(): void {
    if (this.#closed) return
    this.#closed = true
    for (const subscriber of this.#subscribers) subscriber.stop?.()
    for (const { journal } of this.#matches.values()) journal.close()
    this.#file.close()
  }

  /** The matches that the draft deals, or undefined if it could not be saved. */
  #save(draft: Draft): Map<number, LiveMatch> | undefined {
    const { line, urgent, changesState } = draft
    let dealt = new Map<number, LiveMatch>()
    if (!line && !changesState) return dealt
    try {
      const journal = line && this.#matches.get(line.table)?.journal
      if (line && urgent) journal?.appendWhenPossible(line.entry)
      else if (line) journal?.append(line.entry)
      dealt = this.#open(draft.dealt)
      // A change of seat counts once the game's file has it: a restart reads the seats from there.
      if (changesState && (urgent || line)) this.#file.saveWhenPossible(draft.state)
      else if (changesState) this.#file.save(draft.state)
      if (!urgent) this.#saveFailure = undefined
      return dealt
    } catch (error) {
      for (const { journal } of dealt.values()) journal.close()
      for (const { header } of draft.dealt.values()) this.#discard(header.id)
      if (!this.#saveFailure)
        this.services.log(`The game cannot be saved, so it waits. ${(error as Error).message}`)
      this.#saveFailure = { code: codeOf(error) ?? null }
      return undefined
    }
  }

  #discard(save: string): void {
    try {
      this.services.saves.delete(save)
    } catch {
      // A game that nobody was shown does no harm in the list.
    }
  }

  /** Opens all of the games, or none. */
  #open(games: ReadonlyMap<number, History>): Map<number, LiveMatch> {
    const opened = new Map<number, LiveMatch>()
    try {
      for (const [table, history] of games) {
        opened.set(table, new LiveMatch(history, this.services.saves.open(history)))
      }
      return opened
    } catch (error) {
      for (const { journal } of opened.values()) journal.close()
      throw error
    }
  }

  #keep(draft: Draft, dealt: Map<number, LiveMatch>): Change {
    const { line, signals } = draft
    const match = line && this.#matches.get(line.table)
    const step = match && { table: line.table, since: match.history.match.mark, entry: line.entry }
    const talk = match?.talk
    if (line) match?.keep(line)
    if (draft.changesState) this.#keepState(draft.state, dealt)
    for (const effect of draft.effects) effect()
    const touched = draft.changesState
      ? 'party'
      : talk === match?.talk
        ? draft.touched
        : line?.table
    return { touched, step, signals }
  }

  #keepState(state: PartyState, dealt: Map<number, LiveMatch>): void {
    this.#state = state
    for (const [number, { id, journal }] of this.#matches) {
      const table = state.tables[number]
      if (table && saveOf(table) === id) continue
      journal.close()
      this.#matches.delete(number)
    }
    for (const [number, match] of dealt) this.#matches.set(number, match)

    // A game's own file has the settings too, so that it comes back locked on any machine.
    const { lan, locked } = state.evening
    for (const { number, stage, pace } of allTables(state)) {
      const match = this.#matches.get(number)
      if (!match || stage.name !== 'playing') continue
      const was = match.history.settings
      if (was.lan === lan && was.locked === locked && was.pace === pace) continue
      const entry = { settings: { lan, pace, locked } }
      match.journal.appendWhenPossible(entry)
      match.keep({ entry })
    }
  }

  #tell(change: Change): void {
    for (const subscriber of this.#subscribers) subscriber.onChange(change)
  }
}
