import type { Refusal } from '#engine/core/game'
import type { TableRefusal } from '#engine/protocol/words'

/** Why a message was turned down: the table's reason, alone or explained, or the game's. */
export type Refused = TableRefusal | { reason: TableRefusal; detail: string } | { rule: Refusal }

export function explain(refused: Refused): { reason: string; detail?: string } {
  if (typeof refused === 'string') return { reason: refused }
  return 'rule' in refused ? { reason: refused.rule } : refused
}

/** Names the first fault that a schema found. It may quote the guest, so it is cut short. */
export function malformed(error: { issues: { path: PropertyKey[]; message: string }[] }): Refused {
  const [{ path = [], message = '' } = {}] = error.issues
  const detail = path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message
  return { reason: 'malformed', detail: detail.slice(0, 200) }
}
