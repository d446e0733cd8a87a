import * as z from 'zod'
import { baseOptionsShape, countSchema as count, seatSchema as seat } from '#engine/core/schemas'
import {
  area,
  assignment,
  cards,
  go,
  hireling,
  list,
  pieceId,
  promise,
  seats,
  share,
  side,
  split,
  terms,
} from './parts'

/** The Split that the sender is looking at. A promise to vote is refused if it has been replaced. */
const seen = { split: split.optional() }

export const optionsSchema = z.strictObject({
  ...baseOptionsShape,
  rounds: z.literal([6, 11]).default(11),
  /** Null draws the first Chairman by lot. */
  chairman: seat.nullable().default(null),
  // These have no default, so that a save made without them is written back as it was.
  /** H1 */
  noShelter: z.boolean().optional(),
  /** H2 */
  spentRackets: z.boolean().optional(),
})

export const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('station'), area }),
  z.strictObject({ type: z.literal('stopStationing') }),
  /** A drawn card that is in neither share is kept. */
  z.strictObject({ type: z.literal('propose'), shares: list(share) }),
  /** F6: shows a Split without proposing it. The prompt stays open. */
  z.strictObject({ type: z.literal('float'), shares: list(share) }),
  z.strictObject({ type: z.literal('callVote'), order: seats }),
  z.strictObject({ type: z.literal('vote'), side, officials: cards, spend: z.int() }),
  z.strictObject({ type: z.literal('abstain') }),
  z.strictObject({ type: z.literal('sendAuditor'), victim: seat }),
  z.strictObject({ type: z.literal('holdAuditor') }),
  z.strictObject({ type: z.literal('playCards'), cards }),
  z.strictObject({ type: z.literal('chooseOrder'), go }),
  z.strictObject({ type: z.literal('buyLieutenants'), count: z.int() }),
  z.strictObject({ type: z.literal('hireMuscle'), piece: pieceId }),
  z.strictObject({ type: z.literal('hire'), hireling, price: z.int() }),
  z.strictObject({ type: z.literal('bribeOfficial') }),
  z.strictObject({ type: z.literal('launder'), sum: z.int() }),
  /** The whole draft. A piece that stays where it is has no entry. */
  z.strictObject({ type: z.literal('assign'), draft: list(assignment) }),
  z.strictObject({ type: z.literal('attack'), area, rival: seat, losses: list(pieceId) }),
  z.strictObject({ type: z.literal('liquidate'), victim: seat }),
  z.strictObject({ type: z.literal('endTurn') }),
  // These answer the standing prompt. A counter-offer is a new offer between the same two.
  z.strictObject({ type: z.literal('give'), to: seat, sum: z.int() }),
  z.strictObject({ type: z.literal('offer'), ...terms, sum: z.int(), ...seen }),
  /** F31: the sender's `promise` for the rival's `inReturn`. */
  z.strictObject({
    type: z.literal('offerExchange'),
    to: seat,
    promise,
    inReturn: promise,
    ...seen,
  }),
  z.strictObject({ type: z.literal('accept'), from: seat, offer: count }),
  z.strictObject({ type: z.literal('decline'), from: seat, offer: count }),
  z.strictObject({ type: z.literal('withdraw'), to: seat, offer: count }),
  /** F36. The host fills in `people`, the seats that no bot plays. Without it every seat counts. */
  z.strictObject({ type: z.literal('lastRound'), agree: z.boolean(), people: seats.optional() }),
])
