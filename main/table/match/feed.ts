import type { Seat } from '#engine/core/game'
import type { HostMessage } from '#engine/protocol/host-messages'
import { KeyDiff } from '../../key-diff'
import type { History } from '../../saves/history'

export type Watcher = Seat | 'spectator'

/** Turns a match into frames, and remembers what each viewer has, so as to send only changes. */
export class Feed {
  readonly #shown = new Map<Watcher, KeyDiff>()

  constructor(readonly history: History) {}

  whole(viewer: Watcher): HostMessage {
    const { header, match } = this.history
    const { view, events } = match.report(viewer)
    const shown = new KeyDiff()
    shown.next(view)
    this.#shown.set(viewer, shown)
    return {
      type: 'match',
      id: header.id,
      game: header.game,
      view: { ...view },
      log: events.map((event) => ({ ...event })),
      lastMove: viewer === 'spectator' ? 0 : this.history.lastMove(viewer),
    }
  }

  /** The `step` frame since a mark. None if the viewer would learn only that something happened. */
  step(viewer: Watcher, since: number, ack?: number): string | undefined {
    const { view, events } = this.history.match.report(viewer, since)
    const changes = this.#shown.get(viewer)?.next(view)
    if (!changes && events.length === 0 && ack === undefined) return undefined
    const tail = ack === undefined ? '' : `,"ack":${ack}`
    return `{"type":"step","view":${changes ?? '{}'},"log":${JSON.stringify(events)}${tail}}`
  }
}
