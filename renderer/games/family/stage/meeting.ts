import type { Seat } from '#engine/core/game'
import type { Event, Split, Vote } from '#engine/games/family/schemas'

export interface MeetingOnStage {
  chairman: Seat
  /** How many Rackets the Chairman holds. */
  size: number
  split: Split | null
  floated: boolean
  /** Null until the vote is called. */
  order: readonly Seat[] | null
  votes: Vote[]
  passed: boolean | null
}

/** The Committee as the room has seen it so far, which the view may be ahead of. */
export function meetingOnStage(events: readonly Event[]): MeetingOnStage | null {
  let meeting: MeetingOnStage | null = null
  const fresh = { split: null, floated: false, order: null, passed: null }
  for (const event of events.slice(events.findLastIndex(({ type }) => type === 'roundBegan'))) {
    if (event.type === 'roundBegan')
      meeting = { ...fresh, chairman: event.chairman, size: 0, votes: [] }
    if (event.type === 'drew')
      meeting = { ...fresh, chairman: event.seat, size: event.size, votes: [] }
    if (event.type === 'phaseBegan' || !meeting) return null
    if (event.type === 'floated' || event.type === 'proposed') {
      meeting.split = event.split
      meeting.floated = event.type === 'floated'
    }
    if (event.type === 'voteCalled') meeting.order = event.order
    if (event.type === 'voted') meeting.votes.push(event.vote)
    if (event.type === 'splitPassed' || event.type === 'splitFailed')
      meeting.passed = event.type === 'splitPassed'
  }
  return meeting
}
