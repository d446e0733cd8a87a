import { dealsBrokenBy } from '#engine/games/family/promises'
import type { Assignment, Move, View } from '#engine/games/family/schemas'
import type { Words } from '#renderer/table/contract'
import { money, termsOf, words } from '../words'

const AFTER_ASSIGNING: Move['type'][] = ['attack', 'liquidate', 'endTurn']

/** Why a move deserves a second thought. `unconfirmed` is the draft on the map. */
export function warnings(view: View, move: Move, unconfirmed: readonly Assignment[]): Words[] {
  const all = dealsBrokenBy(view, move).map((deal) =>
    words(`warning.promise.${deal.promise}`, termsOf(deal)),
  )
  if (move.type === 'stopStationing') all.push(words('warning.stop'))
  if (view.prompt?.kind !== 'turn') return all
  const isLate = AFTER_ASSIGNING.includes(move.type)
  if (view.prompt.launder && (isLate || move.type === 'assign'))
    all.push(words('warning.launder', { sum: money(view.prompt.launder.max) }))
  if (isLate && unconfirmed.length > 0) all.push(words('warning.draft'))
  return all
}
