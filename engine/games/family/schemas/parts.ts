// The shapes that moves, views and events are built from.
import * as z from 'zod'
import { countSchema as count, perSeat, seatSchema as seat } from '#engine/core/schemas'
import { AREAS, HIRELINGS, PIECE_KINDS, PLACES, PROMISES } from '../board'
import { CARDS, SUITS } from '../cards'

// More than the box holds. The rules set the real bounds, and name the one that was broken.
const MOST = 64
export const list = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).max(MOST)

/** In whole $M. */
export const money = count
export const range = z.object({ min: count, max: count })
export const card = z.enum(CARDS)
export const cards = list(card)
export const suit = z.enum(SUITS)
export const area = z.enum(AREAS)
export const place = z.enum(PLACES)
export const kind = z.enum(PIECE_KINDS)
export const hireling = z.enum(HIRELINGS)
export const promise = z.enum(PROMISES)
export const side = z.enum(['for', 'against'])
export const go = z.enum(['first', 'last'])
export const seats = perSeat(seat)
/** A piece's index in `view.pieces`, the same all game long. */
export const pieceId = count

export const piece = z.object({
  id: pieceId,
  kind,
  owner: seat.nullable(),
  place: place.nullable(),
})

/** Where a piece ends up, after being placed and moved. */
export const assignment = z.strictObject({ piece: pieceId, to: place })

export const share = z.strictObject({ seat, cards })
export const split = z.object({ shares: list(share), kept: z.boolean() })

/** F8. Every part is in votes. `kept` is taken away, and the others are added. */
export const weight = z.object({
  boss: count,
  lieutenants: count,
  areas: list(z.object({ area, votes: count })),
  officials: cards,
  spent: money,
  kept: count,
  total: count,
})
/** Who abstains has no weight. */
export const vote = z.object({
  seat,
  side: z.enum(['for', 'against', 'abstain']),
  weight: weight.nullable(),
})
export const tally = z.object({ for: count, against: count })

/** F13, F15. An area pays `share + remainder`, and a card its value `times` 1, 2 or 3. */
export const takings = z.object({
  areas: list(z.object({ area, share: money, remainder: money })),
  cards: list(z.object({ card, times: count, pays: money })),
  total: money,
})

/** F27, F28. The attacker owes losses of this strength, chosen among `expendable`. */
export const attack = z.object({
  area,
  rival: seat,
  strength: count,
  rivalStrength: count,
  killed: list(pieceId),
  bossFlees: z.boolean(),
  owed: count,
  expendable: list(pieceId),
})

export const terms = { payer: seat, promiser: seat, sum: money, promise }
/** One promise. `sum` is 0 if it was paid for with another promise. */
export const deal = z.object({
  ...terms,
  /** The floated Split that a promise to vote is about. */
  split: split.optional(),
})
/** With `inReturn`, the payer pays with that promise and not with cash. */
export const agreement = deal.extend({ inReturn: promise.optional() })
/** `id` counts the offers between these two seats, which both have seen. */
export const offer = z.object({ id: count, from: seat, to: seat, ...agreement.shape })
