import type { Cue } from '#engine/core/bot'
import type { Seat } from '#engine/core/game'
import type { Event } from './schemas'

const A_FINE_HAUL = 40

/** Who might have something to say about a public event. */
export function remark(event: Event): { seat: Seat; cue: Cue } | undefined {
  switch (event.type) {
    case 'began':
      return { seat: event.chairman, cue: 'greet' }
    case 'splitFailed':
      return { seat: event.chairman, cue: 'grumble' }
    case 'audited':
      return { seat: event.victim, cue: 'grumble' }
    case 'hired':
      return { seat: event.seat, cue: 'threaten' }
    case 'laundered':
      return event.sum >= A_FINE_HAUL ? { seat: event.seat, cue: 'gloat' } : undefined
    case 'attacked':
      return { seat: event.rival, cue: 'threaten' }
    case 'liquidated':
      return { seat: event.victim, cue: 'grudge' }
    case 'gave':
      return { seat: event.to, cue: 'thank' }
    case 'judged':
      return { seat: event.deal.payer, cue: event.kept ? 'thank' : 'grudge' }
    case 'ended':
      return { seat: event.winners[0] ?? 0, cue: 'gloat' }
    default:
      return undefined
  }
}
