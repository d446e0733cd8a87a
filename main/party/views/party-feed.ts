import { KeyDiff, NestedKeyDiff } from '../../key-diff'
import type { PartyContext } from '../context'
import { eveningView, peopleView, tablesView } from './party-view'

/** Makes the `party` frames, which are the same for everyone. */
export class PartyFeed {
  readonly #lists = new NestedKeyDiff()
  readonly #evening = new KeyDiff()
  #current: object = {}

  constructor(readonly party: PartyContext) {}

  /** The party as of the last `update`. */
  get whole(): string {
    return JSON.stringify({ type: 'party', ...this.#current })
  }

  /** The frame of what has changed since the last call, if anything has. */
  update(): string | undefined {
    const lists = { people: peopleView(this.party), tables: tablesView(this.party) }
    const evening = eveningView(this.party)
    this.#current = { ...lists, evening }
    const changes = this.#lists.next(lists)
    if (this.#evening.next(evening)) changes.push(`"evening":${JSON.stringify(evening)}`)
    return changes.length > 0 ? `{"type":"party",${changes.join()}}` : undefined
  }
}
