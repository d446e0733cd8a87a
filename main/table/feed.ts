import type { BaseView, Seat } from '#engine/core/game'
import type { HostMessage } from '#engine/protocol/host-messages'
import type { History } from '../saves/history'

export type Watcher = Seat | 'spectator'

/** Turns a match into frames, and remembers what each viewer has, so as to send only changes. */
export class Feed {
  readonly #shown = new Map<Watcher, Map<string, string>>()

  constructor(readonly history: History) {}

  whole(viewer: Watcher): HostMessage {
    const { header, match } = this.history
    const { view, events } = match.report(viewer)
    this.#changes(viewer, view)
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
    const changes = this.#changes(viewer, view)
    if (changes.length === 0 && events.length === 0 && ack === undefined) return undefined
    // Each key was just written out to compare it, so the frame is put together from those.
    const tail = ack === undefined ? '' : `,"ack":${ack}`
    return `{"type":"step","view":{${changes.join()}},"log":${JSON.stringify(events)}${tail}}`
  }

  #changes(viewer: Watcher, view: BaseView): string[] {
    const shown = this.#shown.get(viewer) ?? new Map<string, string>()
    this.#shown.set(viewer, shown)
    const changes: string[] = []
    for (const [key, value] of Object.entries(view)) {
      const json = JSON.stringify(value)
      if (shown.get(key) !== json) changes.push(`"${key}":${json}`)
      shown.set(key, json)
    }
    return changes
  }
}
