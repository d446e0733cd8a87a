import * as z from 'zod'
import {
  baseOptionsShape,
  baseViewShape,
  countSchema as count,
  perSeat,
  seatSchema as seat,
} from '#engine/core/schemas'
import { CARDS, CONTROLLERS } from './cards'

// More than the box holds. The rules set the real bounds, and name the one that was broken.
const MOST_CARDS = 128

const card = z.enum(CARDS)
const cards = z.array(card).max(MOST_CARDS)
const controller = z.enum(CONTROLLERS)
const choice = z.enum([...CONTROLLERS, 'wave'])
const pile = z.record(card, count.max(MOST_CARDS))
const held = count.max(MOST_CARDS)
const range = z.object({ min: count, max: count })
const bribe = z.object({ hand: cards, warehouse: cards })
const holdings = z.object({ hand: pile, warehouse: pile })
/** The deck, or a slot of the display. */
const source = z.union([z.literal('deck'), count])

export const optionsSchema = z.strictObject(baseOptionsShape)

export const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('draw'), from: source }),
  z.strictObject({ type: z.literal('stopDrawing') }),
  z.strictObject({ type: z.literal('pass') }),
  z.strictObject({ type: z.literal('ship'), cards }),
  z.strictObject({ type: z.literal('throw'), controller }),
  z.strictObject({ type: z.literal('wave') }),
  z.strictObject({ type: z.literal('offer'), hand: cards, warehouse: cards }),
  z.strictObject({ type: z.literal('offerNothing') }),
  z.strictObject({ type: z.literal('accept') }),
  z.strictObject({ type: z.literal('namePrice'), price: z.int() }),
  z.strictObject({ type: z.literal('inspect') }),
  z.strictObject({ type: z.literal('turnOver'), index: count }),
])

const id = count
const prompt = z.discriminatedUnion('kind', [
  z.object({
    id,
    kind: z.literal('turn'),
    draw: z.array(source).max(5),
    /** How many hand cards may be shipped. Null with fewer than two in hand. */
    ship: range.nullable(),
    pass: z.boolean(),
  }),
  z.object({ id, kind: z.literal('secondDraw'), draw: z.array(source).max(5) }),
  z.object({
    id,
    kind: z.literal('checkpoint'),
    controllers: z.array(controller).max(3),
    chosen: choice.nullable(),
  }),
  /** Any cards of the hand and the warehouse, or nothing. */
  z.object({ id, kind: z.literal('offer') }),
  z.object({ id, kind: z.literal('answer'), accept: z.boolean(), price: range.nullable() }),
  z.object({ id, kind: z.literal('inspection'), faceDown: z.array(count).max(4), left: count }),
])

const convoy = z.object({
  /** An entry for each card as it lies: null while face down. */
  turned: z.array(card.nullable()).max(4),
  /** The shipper's knowledge: sorted, not as they lie. */
  cards: cards.nullable(),
  /** Null until the convoy is stopped. */
  stop: z
    .object({
      officer: seat,
      controller,
      /** How often the shipper has answered. */
      answers: count,
      offer: bribe.nullable(),
      price: count.nullable(),
    })
    .nullable(),
})

export const viewSchema = z.object({
  ...baseViewShape,
  prompt: prompt.nullable(),
  lesson: z.boolean(),
  phase: z.enum(['turn', 'secondDraw', 'checkpoint', 'offer', 'answer', 'inspection', 'over']),
  /** Whose turn it is, and so who ships any convoy. */
  turn: seat,
  passes: count,
  deck: held,
  display: z.array(card.nullable()).max(4),
  handSizes: perSeat(held),
  warehouseSizes: perSeat(held),
  hand: pile.nullable(),
  warehouse: pile.nullable(),
  convoy: convoy.nullable(),
  /** Everyone's cards, once the game is over. */
  shown: perSeat(holdings).nullable(),
})

/** `cards` is null for those who do not get to see them. */
const delivery = { shipper: seat, size: held, cards: cards.nullable() }
const stopped = { ...delivery, officer: seat, controller }
const turned = z.array(card.nullable()).max(4)

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('began'), first: seat, display: cards }),
  /** Told to its seat alone: the four cards beside the Captain and the Inspector. */
  z.object({ type: z.literal('dealt'), seat, cards }),
  z.object({ type: z.literal('drewBlind'), seat, card: card.nullable() }),
  z.object({ type: z.literal('took'), seat, slot: count, card, refill: card.nullable() }),
  z.object({ type: z.literal('passed'), seat }),
  z.object({ type: z.literal('shipped'), ...delivery }),
  z.object({ type: z.literal('wavedThrough'), ...delivery }),
  z.object({
    type: z.literal('stopped'),
    shipper: seat,
    officer: seat,
    controller,
    /** What each seat threw: null for a wave, and for the shipper. */
    thrown: perSeat(controller.nullable()),
    byLot: z.boolean(),
  }),
  z.object({ type: z.literal('offered'), shipper: seat, officer: seat, bribe: bribe.nullable() }),
  z.object({ type: z.literal('namedPrice'), shipper: seat, officer: seat, price: count }),
  z.object({ type: z.literal('bribed'), ...stopped, bribe }),
  z.object({ type: z.literal('inspecting'), shipper: seat, officer: seat, controller }),
  z.object({ type: z.literal('turnedOver'), shipper: seat, officer: seat, index: count, card }),
  z.object({ type: z.literal('seized'), ...stopped, turned }),
  z.object({ type: z.literal('cleared'), ...stopped, turned, informant: z.boolean() }),
  z.object({ type: z.literal('ended'), because: z.enum(['deckRanOut', 'allPassed']) }),
])

export type Options = z.infer<typeof optionsSchema>
export type Move = z.infer<typeof moveSchema>
export type View = z.infer<typeof viewSchema>
export type Event = z.infer<typeof eventSchema>
export type Prompt = z.infer<typeof prompt>
export type ConvoyView = z.infer<typeof convoy>
export type Source = z.infer<typeof source>
export type Choice = z.infer<typeof choice>
export type Bribe = z.infer<typeof bribe>
export type Holdings = z.infer<typeof holdings>
