// What the contracts of a game and of a bot share.

/** Seats count from 0, clockwise. */
export type Seat = number

export interface Result {
  scores: number[]
  /** Each seat's place, from 1. Equals share a place, so several seats can be first. */
  places: number[]
}

export interface Prompt {
  /** Stays the same until the question closes, and counts only what its viewer has seen. */
  id: number
  kind: string
}

export interface BaseView {
  /** Null for a viewer with no seat. */
  seat: Seat | null
  awaited: Seat[]
  /** What this seat may decide now. A secret choice stays open after it has been answered. */
  prompt: Prompt | null
  /** What this seat may do at any time, such as gifts and offers. */
  standing?: Prompt | null
  result: Result | null
}

/** A move or an event. No event's type may be `note`: that is the table's own word in the log. */
export interface Typed {
  type: string
}
