import { hint } from '#engine/games/prohis/bots/hint'
import type { Event, View } from '#engine/games/prohis/schemas'
import { serveHints } from '#renderer/table/learn/serve-hints'

serveHints((view: View, events: readonly Event[]) => {
  const { move, reason } = hint(view, events)
  return { moves: [move], reason }
})
