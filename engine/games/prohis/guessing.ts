import type { Guessing } from '#engine/core/game'
import type { Event, View } from './schemas'

/** Watchers guess whether a convoy carries liquor. Only opened crates can settle it. */
export const guessing: Guessing<View, Event> = {
  question: ({ convoy, phase }) => (convoy && phase !== 'inspection' ? 'liquor' : undefined),
  answer(event) {
    switch (event.type) {
      case 'seized':
        return true
      case 'cleared':
        return event.turned.includes(null) ? null : false
      case 'wavedThrough':
      case 'bribed':
        return null
      default:
        return undefined
    }
  },
}
