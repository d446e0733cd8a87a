import type { Seat } from '#engine/core/game'
import type { HostMessage, HostSays } from '#engine/protocol/host-messages'
import { KeyDiff } from '../../key-diff'
import type { History } from '../../saves/history'

export type Watcher = Seat | 'spectator'

/** Turns a match into frames, and remembers what each viewer has, so as to send only changes. */
export class Feed {
  readonly #shown = new Map<Watcher, KeyDiff>()
  #publicSize: { moment: number; bytes: number } | undefined

  constructor(readonly history: History) {}

  whole(viewer: Watcher): HostMessage {
    const frame = this.#matchFrame(viewer)
    const shown = new KeyDiff()
    shown.next(frame.view)
    this.#shown.set(viewer, shown)
    return frame
  }

  /** What to pad a step to. */
  get stepBytes(): number {
    return this.history.game.stepBytes
  }

  /**
   * What to pad a `whole` frame to. It follows from the spectator's frame alone, with room for a
   * seat's own cards and private events, so its length on the wire tells nothing of those.
   */
  get wholeBytes(): number {
    const moment = this.history.entries.length
    if (this.#publicSize?.moment !== moment) {
      const bytes = Buffer.byteLength(JSON.stringify(this.#matchFrame('spectator')))
      this.#publicSize = { moment, bytes }
    }
    return Math.ceil(1.25 * this.#publicSize.bytes) + this.stepBytes
  }

  #matchFrame(viewer: Watcher): HostSays<'match'> {
    const { header, match } = this.history
    const { view, events } = match.report(viewer)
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
