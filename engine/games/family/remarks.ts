import type { Remark } from '#engine/core/bot'
import type { Event } from './schemas'

/** In $M: a laundering that is worth a boast, and a gift that is worth thanks. */
const A_FINE_HAUL = 40
const A_REAL_GIFT = 5

/** Who might have something to say about a public event, and how it changes what they feel. */
export function remarks(event: Event): Remark[] {
  switch (event.type) {
    case 'splitPassed':
      return event.split.shares
        .filter(({ seat }) => seat !== event.chairman)
        .map(({ seat }) => ({ seat, cue: 'thank', about: event.chairman, regard: 1 }))
    case 'splitFailed':
      return [{ seat: event.chairman, cue: 'grumble' }]
    case 'audited':
      return [
        { seat: event.victim, cue: 'grudge', about: event.seat, regard: -2 },
        { seat: event.seat, cue: 'gloat' },
      ]
    case 'hired':
      return [{ seat: event.seat, cue: 'threaten' }]
    case 'hiredMuscle':
      return event.from === null
        ? []
        : [{ seat: event.from, cue: 'grumble', about: event.seat, regard: -1 }]
    case 'laundered':
      return event.sum >= A_FINE_HAUL ? [{ seat: event.seat, cue: 'gloat' }] : []
    case 'attacked':
      return [
        { seat: event.rival, cue: 'grudge', about: event.seat, regard: -2 },
        { seat: event.seat, cue: 'threaten', about: event.rival },
      ]
    case 'liquidated':
      return [
        { seat: event.victim, cue: 'grudge', about: event.seat, regard: -4 },
        { seat: event.seat, cue: 'gloat' },
      ]
    case 'gave':
      return event.sum >= A_REAL_GIFT
        ? [{ seat: event.to, cue: 'thank', about: event.seat, regard: 2 }]
        : []
    case 'judged': {
      const { payer: seat, promiser: about } = event.deal
      return [{ seat, about, cue: event.kept ? 'thank' : 'grudge', regard: event.kept ? 1 : -4 }]
    }
    default:
      return []
  }
}
