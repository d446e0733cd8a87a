import { hint } from '#engine/games/family/bots/hint'
import { viewAfter } from '#engine/games/family/planning/dry-run'
import type { Event, Move, View } from '#engine/games/family/schemas'
import { serveHints } from '#renderer/table/learn/serve-hints'

/** Each of these is followed by more of the same plan, so the hint goes on to the next step. */
const PLANNED: Move['type'][] = ['buyLieutenants', 'hireMuscle', 'hire', 'bribeOfficial', 'launder']

serveHints((view: View, events: readonly Event[]) => {
  let last = { ...hint(view, events), view }
  const moves = [last.move]
  while (PLANNED.includes(last.move.type)) {
    const after = viewAfter(last.view, last.move)
    const next = { ...hint(after, events), view: after }
    if (next.move.type !== 'assign' && !PLANNED.includes(next.move.type)) break
    moves.push((last = next).move)
  }
  return { moves, reason: last.reason }
})
