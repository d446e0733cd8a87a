import type { Remark } from '#engine/core/bot'
import type { Event } from './schemas'

/** Table talk follows what the whole table has seen, and never the cards that stayed face down. */
export function remarks(event: Event): Remark[] {
  switch (event.type) {
    case 'stopped':
      return [{ seat: event.officer, cue: 'threaten', about: event.shipper }]
    case 'bribed':
      return [
        { seat: event.shipper, cue: 'thank', about: event.officer, regard: 1 },
        { seat: event.officer, cue: 'thank', about: event.shipper, regard: 2 },
      ]
    case 'seized':
      return [
        { seat: event.shipper, cue: 'grudge', about: event.officer, regard: -2 },
        { seat: event.officer, cue: 'gloat' },
      ]
    case 'cleared':
      return [
        { seat: event.officer, cue: 'grumble' },
        { seat: event.shipper, cue: 'gloat' },
      ]
    default:
      return []
  }
}
