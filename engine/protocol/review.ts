import * as z from 'zod'
import { countSchema as count, seatSchema as seat } from '../core/schemas'
import { id, typed } from './fields'

const chance = z.number().min(0).max(1)
const moves = z.array(typed).min(1).max(64)

const turningPoint = z.object({
  /** How many of the game's moves came before the decision. */
  index: count,
  played: moves,
  advised: moves,
  /** The chance to win after `played`, and what `advised` would have added to it. */
  chance,
  gain: chance,
  /** Half the width of the gain's 95% interval. */
  margin: z.number().min(0),
  sure: z.boolean(),
})

const review = z.discriminatedUnion('status', [
  z.object({ status: z.literal('waiting'), ahead: count }),
  z.object({ status: z.literal('working'), progress: chance }),
  z.object({ status: z.literal('done'), decisions: count, points: z.array(turningPoint).max(3) }),
  /** Asking again starts afresh. */
  z.object({ status: z.literal('failed'), because: z.enum(['busy', 'fault']) }),
])

/** Goes only to whoever asked, until it is `done` or `failed`. `match` is also the save's id. */
export const reviewFrame = z.object({ type: z.literal('review'), match: id, seat, review })

export type Review = z.infer<typeof review>
export type ReviewFrame = z.infer<typeof reviewFrame>
export type ReviewPoint = z.infer<typeof turningPoint>
