import type { Cue } from '#engine/core/bot'
import type { Seat } from '#engine/core/game'
import type { Event } from '../schemas'

/** Table talk follows what the whole table has seen, and never the cards that stayed face down. */
export function remark(event: Event): { seat: Seat; cue: Cue } | undefined {
  switch (event.type) {
    case 'began':
      return { seat: event.first, cue: 'greet' }
    case 'namedPrice':
      return { seat: event.officer, cue: 'threaten' }
    case 'bribed':
      return { seat: event.officer, cue: 'thank' }
    case 'seized':
      return event.size > 3
        ? { seat: event.shipper, cue: 'grudge' }
        : { seat: event.officer, cue: 'gloat' }
    case 'cleared':
      return event.informant
        ? { seat: event.shipper, cue: 'gloat' }
        : { seat: event.officer, cue: 'grumble' }
  }
}
