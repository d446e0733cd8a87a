import * as z from 'zod'
import { countSchema as count, perSeat, seatSchema as seat } from '#engine/core/schemas'
import { HOUSE_RULES } from '../board'
import {
  agreement,
  area,
  card,
  cards,
  deal,
  go,
  hireling,
  kind,
  list,
  money,
  offer,
  pieceId,
  place,
  seats,
  split,
  suit,
  takings,
  tally,
  vote,
} from './parts'

const is = z.literal
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: is('began'), chairman: seat, rounds: count }),
  z.object({ type: is('houseRule'), rule: z.enum(HOUSE_RULES) }),
  /** Told to its seat alone. */
  z.object({ type: is('dealt'), seat, cards }),
  z.object({ type: is('stationed'), seat, piece: pieceId, area }),
  z.object({ type: is('stoppedStationing'), seat }),
  /** It opens the Committee phase. */
  z.object({ type: is('roundBegan'), round: count, banner: suit.nullable(), chairman: seat }),
  z.object({ type: is('phaseBegan'), phase: z.enum(['income', 'action']) }),
  /** `cards` is for the Chairman alone. `from` is the outgoing Chairman, or null for the deck. */
  z.object({ type: is('drew'), seat, size: count, cards: cards.nullable(), from: seat.nullable() }),
  z.object({ type: is('noSplit') }),
  z.object({ type: is('floated'), chairman: seat, split }),
  z.object({ type: is('proposed'), chairman: seat, split }),
  z.object({ type: is('voteCalled'), chairman: seat, order: seats }),
  z.object({ type: is('voted'), vote, tally }),
  /** `keptCard` is for the Chairman alone. */
  z.object({ type: is('splitPassed'), chairman: seat, split, tally, keptCard: card.nullable() }),
  /** With no successor the cards go under the deck. */
  z.object({ type: is('splitFailed'), chairman: seat, tally, successor: seat.nullable() }),
  z.object({ type: is('audited'), seat, victim: seat, sum: money }),
  z.object({ type: is('heldAuditor'), seat }),
  z.object({
    type: is('income'),
    banner: suit.nullable(),
    /** The value of all the banner's Rackets that were played. */
    bannerTotal: count,
    takings: perSeat(takings),
    bill: money,
    /** Before paying. If it is less than the bill, `paid` is false and nobody gets anything. */
    treasury: money,
    paid: z.boolean(),
  }),
  /** H2. The order in which they lie under the deck is secret. */
  z.object({ type: is('racketsSpent'), cards }),
  z.object({ type: is('orderChosen'), chairman: seat, go, order: seats }),
  z.object({ type: is('turnBegan'), seat }),
  z.object({ type: is('successorArrived'), seat }),
  z.object({ type: is('boughtLieutenants'), seat, count, price: money }),
  /** `from` is the rival who lost it, or null for the Unemployed box. */
  z.object({
    type: is('hiredMuscle'),
    seat,
    piece: pieceId,
    kind,
    from: seat.nullable(),
    price: money,
  }),
  z.object({ type: is('hired'), seat, hireling, from: seat.nullable(), price: money }),
  /** `card` is for the briber alone. */
  z.object({ type: is('bribedOfficial'), seat, card: card.nullable(), reshuffled: z.boolean() }),
  z.object({ type: is('laundered'), seat, sum: money, fee: money, total: money }),
  z.object({
    type: is('assigned'),
    seat,
    moves: list(z.object({ piece: pieceId, kind, from: place, to: place })),
    /** F25 */
    returned: z.boolean(),
  }),
  /** F26 */
  z.object({ type: is('muscleLeft'), seat, piece: pieceId, kind, from: place }),
  z.object({
    type: is('attacked'),
    seat,
    rival: seat,
    area,
    strength: count,
    rivalStrength: count,
    killed: list(kind),
    bossFled: z.boolean(),
    losses: list(kind),
  }),
  z.object({ type: is('liquidated'), seat, victim: seat, area }),
  z.object({ type: is('gave'), seat, to: seat, sum: money }),
  /** This and the next are for the two parties alone. */
  z.object({ type: is('offered'), offer }),
  z.object({
    type: is('offerEnded'),
    offer,
    because: z.enum(['withdrawn', 'declined', 'replaced', 'lapsed']),
  }),
  z.object({ type: is('agreed'), deal: agreement }),
  z.object({ type: is('judged'), deal, kept: z.boolean() }),
  /** F33: the promise was about a floated Split, and another was proposed. */
  z.object({ type: is('voided'), deal }),
  /** `missing` more people must agree. */
  z.object({ type: is('lastRoundAsked'), seat, agree: z.boolean(), missing: count }),
  z.object({ type: is('lastRoundCalled'), rounds: count }),
  z.object({ type: is('ended'), winners: seats }),
])
