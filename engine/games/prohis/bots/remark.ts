import type { Remark } from '#engine/core/bot'
import type { Event } from '../schemas'

/** Table talk follows what the whole table has seen, and never the cards that stayed face down. */
export function remark(event: Event): Remark | undefined {
  switch (event.type) {
    case 'began':
      return { seat: event.first, cue: 'greet' }
    case 'stopped':
      return { seat: event.officer, cue: 'threaten' }
    case 'bribed':
      return { seat: event.shipper, cue: 'thank', about: event.officer }
    case 'seized':
      return event.size > 2
        ? { seat: event.shipper, cue: 'grudge', about: event.officer }
        : { seat: event.officer, cue: 'gloat' }
    case 'cleared':
      return event.informant
        ? { seat: event.shipper, cue: 'gloat' }
        : { seat: event.officer, cue: 'grumble' }
  }
}
