import type { Event } from '#engine/games/prohis/schemas'

const SUSPENSE_MS: Partial<Record<Event['type'], number>> = {
  wavedThrough: 900,
  stopped: 900,
  turnedOver: 1300,
  bribed: 0,
  seized: 0,
  cleared: 0,
  ended: 0,
}

export function suspense(event: Event): number | undefined {
  return SUSPENSE_MS[event.type]
}

export function conceal(event: Event): Event | undefined {
  if (event.type === 'dealt') return undefined
  if (event.type === 'drewBlind') return { ...event, card: null }
  return 'size' in event ? { ...event, cards: null } : event
}
