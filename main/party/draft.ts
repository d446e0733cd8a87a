import type { Seat } from '#engine/core/game'
import type { ChatLine } from '#engine/protocol/host-messages'
import type { IntroAction } from '#engine/protocol/words'
import type { History } from '../saves/history'
import type { Line, LiveMatch } from '../table/match/live-match'
import type { PartyContext, PartyServices } from './context'
import type { Presence } from './presence'
import type { PartyState } from './state'

/** Something that happens at a table and is not saved. */
export type Signal = { table: number } & (
  | { type: 'chat'; line: ChatLine; /** A whisper's ends, as token hashes. */ between?: string[] }
  | { type: 'nudged'; seat: Seat; by: string | null }
  | { type: 'intro'; action: IntroAction; by: string | null }
  | { type: 'moveFor' | 'skipped'; seat: Seat }
)

/** A change that is being tried. Nothing in it counts until `Party.commit` has saved it. */
export class Draft implements PartyContext {
  readonly services: PartyServices
  readonly presence: Presence
  readonly matches: ReadonlyMap<number, LiveMatch>
  /** At most one line for a game's file, so that a change is never half on the disk. */
  line: (Line & { table: number }) | undefined
  /** The games that it deals, by table. */
  readonly dealt = new Map<number, History>()
  readonly signals: Signal[] = []
  /** What to do once it is kept, such as answering the sender. */
  readonly effects: (() => void)[] = []
  /** What its effects make look different: one table's number, or the whole party. */
  touched: number | 'party' | undefined
  /** It counts even if the disk is full, and is written once there is room. */
  urgent = false
  readonly #base: PartyState
  #copy: PartyState | undefined

  constructor(party: PartyContext) {
    this.services = party.services
    this.presence = party.presence
    this.matches = party.matches
    this.#base = party.state
  }

  /** The copy to change. It is made on first use, so a move costs the same in a party of any size. */
  get state(): PartyState {
    return this.copy()
  }

  copy(): PartyState {
    return (this.#copy ??= structuredClone(this.#base))
  }

  get changesState(): boolean {
    return this.#copy !== undefined
  }
}
