import type { BaseView, Typed } from '#engine/core/game'
import type { Hint } from '../contract'

/** The whole of a game's hint worker: it answers each view and its events with a `Hint`. */
export function serveHints<View extends BaseView, Event extends Typed>(
  hint: (view: View, events: readonly Event[]) => Hint,
): void {
  addEventListener('message', ({ data }: MessageEvent<{ view: View; events: Event[] }>) => {
    postMessage(hint(data.view, data.events))
  })
}
