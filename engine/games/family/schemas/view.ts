import * as z from 'zod'
import {
  baseViewShape,
  countSchema as count,
  perSeat,
  seatSchema as seat,
} from '#engine/core/schemas'
import { PHASES, STEPS } from '../board'
import {
  area,
  attack,
  cards,
  deal,
  list,
  money,
  offer,
  piece,
  pieceId,
  promise,
  range,
  seats,
  split,
  suit,
  vote,
} from './parts'

const id = count
export const prompt = z.discriminatedUnion('kind', [
  /** Any area, or stop. `left` Lieutenants are still unplaced. */
  z.object({ id, kind: z.literal('station'), left: count }),
  /** `floats` more Splits may be floated first. */
  z.object({ id, kind: z.literal('propose'), cards, floats: count }),
  /** The order is these voters, each once. */
  z.object({ id, kind: z.literal('callVote'), voters: seats }),
  z.object({ id, kind: z.literal('vote'), officials: cards, spend: range }),
  z.object({ id, kind: z.literal('audit'), victims: seats }),
  z.object({ id, kind: z.literal('playCards'), playable: cards, chosen: cards.nullable() }),
  z.object({ id, kind: z.literal('chooseOrder') }),
  /** A step that is closed, or cannot be paid for, is null, false or empty. */
  z.object({
    id,
    kind: z.literal('turn'),
    /** How many may be bought. */
    lieutenants: range.nullable(),
    muscle: list(z.object({ piece: pieceId, price: money })),
    /** The price that may be paid. */
    liquidator: range.nullable(),
    auditor: range.nullable(),
    official: z.boolean(),
    launder: range.nullable(),
    /** F23. Until it is done, no later step is offered and the turn cannot end. */
    mustLaunder: z.boolean(),
    /** `return` is F25. */
    assign: z.enum(['usual', 'return']).nullable(),
    attacks: list(attack),
    liquidate: seats,
  }),
])

export const standing = z.object({
  id,
  kind: z.literal('deals'),
  /** Gifts and offers left this phase. A sum runs from 1 to the payer's cash. */
  left: count,
  /** What each seat could promise now. */
  promises: perSeat(list(promise)),
  /** Whose offers can be accepted: the payer still has the sum. */
  accept: seats,
  /** F36: whether calling a last round would still shorten the game. */
  lastRound: z.boolean(),
})

export const meeting = z.object({
  /** How many Rackets were drawn: 3, 2, or 0 when there is no Split. */
  size: count,
  /** For the Chairman alone. */
  drawn: cards.nullable(),
  /** Who has chaired this meeting, the present Chairman last. */
  chaired: seats,
  /** The Split on show: only floated while the stage is `propose`, and proposed after that. */
  split: split.nullable(),
  /** How many Splits the present Chairman has floated. */
  floats: count,
  /** Whether `split` is the last of those. */
  floated: z.boolean(),
  /** Null until the vote is called. */
  order: seats.nullable(),
  votes: list(vote),
})

export const turn = z.object({
  order: seats,
  seat,
  /** The earliest step that is still open. */
  step: z.enum(STEPS),
  attacked: list(area),
})

/** `price` is the last one paid. */
const employment = z.object({ employer: seat, price: money })

export const viewSchema = z.object({
  ...baseViewShape,
  prompt: prompt.nullable(),
  standing: standing.nullable(),
  lesson: z.boolean(),
  houseRules: z.object({ noShelter: z.boolean(), spentRackets: z.boolean() }),
  /** The number of the final round. Calling a last round lowers it. */
  rounds: count,
  /** F36 */
  lastRound: z.object({ agreed: seats, called: z.boolean() }),
  /** 0 during set-up. */
  round: count,
  phase: z.enum(PHASES),
  /** The kind of prompt that the awaited seats have. */
  stage: z.enum([
    'station',
    'propose',
    'callVote',
    'vote',
    'audit',
    'playCards',
    'chooseOrder',
    'turn',
    'over',
  ]),
  chairman: seat,
  /** Those turned up so far. The last is this round's, and round 1 has none. */
  banners: list(suit),
  treasury: money,
  cash: perSeat(money),
  laundered: perSeat(money),
  pieces: list(piece),
  /** Null while unemployed. */
  hirelings: z.object({ liquidator: employment.nullable(), auditor: employment.nullable() }),
  decks: z.object({ rackets: count, officials: count, discards: cards }),
  handSizes: perSeat(z.object({ rackets: count, officials: count })),
  hand: cards.nullable(),
  /** Null outside the Committee phase. */
  meeting: meeting.nullable(),
  /** Null until the Chairman has chosen to go first or last, and outside the Action phase. */
  turn: turn.nullable(),
  /** F25: who cannot be attacked or liquidated for the rest of this round. */
  sheltered: seats,
  /** Open offers made by or to the viewer. */
  offers: list(offer),
  /** Deals whose promise is still to be kept or broken. Each phase may add 24 a seat. */
  deals: z.array(deal).max(512),
  records: perSeat(z.object({ kept: count, broken: count })),
  /** Everything, once the game is over. A deck's top card is its last. */
  shown: z
    .object({
      hands: perSeat(cards),
      choices: perSeat(cards.nullable()),
      rackets: cards,
      officials: cards,
      banners: list(suit),
    })
    .nullable(),
})
