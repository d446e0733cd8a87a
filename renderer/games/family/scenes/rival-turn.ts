import type { Seat } from '#engine/core/game'
import { isTurnStep } from '#engine/games/family/pacing'
import type { Event } from '#engine/games/family/schemas'
import type { Board } from '../context'

export interface RivalTurn {
  seat: Seat
  /** Its place among the events, which stays the same while its steps play. */
  start: number
  steps: Event[]
}

const isBoundary = ({ type }: Event): boolean => type === 'turnBegan' || type === 'roundBegan'

/**
 * The rival's turn that the scene belongs to, with every step that is known. It stays up while the
 * next turn is announced. A person announces attacks one by one, so each has a scene of its own.
 */
export function rivalTurnInScene({ scene, events, view, players }: Board): RivalTurn | undefined {
  if (!scene || !(isTurnStep(scene.event) || scene.event.type === 'turnBegan')) return undefined
  const now = events.lastIndexOf(scene.event)
  const start = events.findLastIndex((event, index) => index < now && isBoundary(event))
  const began = events[start]
  if (began?.type !== 'turnBegan' || began.seat === view.seat) return undefined
  const isAnnounced = scene.event.type === 'attacked' || scene.event.type === 'liquidated'
  if (isAnnounced && !players[began.seat]?.bot) return undefined
  const rest = events.slice(start + 1)
  const end = rest.findIndex(isBoundary)
  const steps = rest.slice(0, end < 0 ? undefined : end).filter(isTurnStep)
  return steps.length > 0 ? { seat: began.seat, start, steps } : undefined
}
