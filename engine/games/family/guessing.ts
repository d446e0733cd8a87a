import type { Guessing } from '#engine/core/game'
import type { Event, View } from './schemas'

/** Watchers guess whether the Split will pass, until the first vote is cast. */
export const guessing: Guessing<View, Event> = {
  question: ({ meeting, stage }) =>
    meeting?.split && meeting.votes.length === 0 && stage !== 'audit' ? 'pass' : undefined,
  answer: ({ type }) =>
    type === 'splitPassed' || type === 'splitFailed' ? type === 'splitPassed' : undefined,
}
