import * as z from 'zod'
import {
  baseOptionsShape,
  baseViewShape,
  countSchema as count,
  perSeat,
  seatSchema as seat,
} from '#engine/core/schemas'
import {
  AREAS,
  HIRELINGS,
  HOUSE_RULES,
  PHASES,
  PIECE_KINDS,
  PLACES,
  PROMISES,
  STEPS,
} from './board'
import { CARDS, SUITS } from './cards'

// More than the box holds. The rules set the real bounds, and name the one that was broken.
const MOST = 64
const list = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(MOST)

/** In whole $M. */
const money = count
const range = z.object({ min: count, max: count })
const card = z.enum(CARDS)
const cards = list(card)
const suit = z.enum(SUITS)
const area = z.enum(AREAS)
const place = z.enum(PLACES)
const kind = z.enum(PIECE_KINDS)
const hireling = z.enum(HIRELINGS)
const promise = z.enum(PROMISES)
const side = z.enum(['for', 'against'])
const go = z.enum(['first', 'last'])
const seats = perSeat(seat)
/** A piece's index in `view.pieces`, the same all game long. */
const pieceId = count

const piece = z.object({ id: pieceId, kind, owner: seat.nullable(), place: place.nullable() })

/** Where a piece ends up, after being placed and moved. */
const assignment = z.strictObject({ piece: pieceId, to: place })

const share = z.strictObject({ seat, cards })
const split = z.object({ shares: list(share), kept: z.boolean() })

/** F8. Every part is in votes. `kept` is taken away, and the others are added. */
const weight = z.object({
  boss: count,
  lieutenants: count,
  areas: list(z.object({ area, votes: count })),
  officials: cards,
  spent: money,
  kept: count,
  total: count,
})
/** Who abstains has no weight. */
const vote = z.object({
  seat,
  side: z.enum(['for', 'against', 'abstain']),
  weight: weight.nullable(),
})
const tally = z.object({ for: count, against: count })

/** F13, F15. An area pays `share + remainder`, and a card its value `times` 1, 2 or 3. */
const takings = z.object({
  areas: list(z.object({ area, share: money, remainder: money })),
  cards: list(z.object({ card, times: count, pays: money })),
  total: money,
})

/** F27, F28. The attacker owes losses of this strength, chosen among `expendable`. */
const attack = z.object({
  area,
  rival: seat,
  strength: count,
  rivalStrength: count,
  killed: list(pieceId),
  bossFlees: z.boolean(),
  owed: count,
  expendable: list(pieceId),
})

const terms = { payer: seat, promiser: seat, sum: money, promise }
/** One promise. `sum` is 0 if it was paid for with another promise. */
const deal = z.object({
  ...terms,
  /** The floated Split that a promise to vote is about. */
  split: split.optional(),
})
/** With `inReturn`, the payer pays with that promise and not with cash. */
const agreement = deal.extend({ inReturn: promise.optional() })
/** `id` counts the offers between these two seats, which both have seen. */
const offer = z.object({ id: count, from: seat, to: seat, ...agreement.shape })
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

const id = count
const prompt = z.discriminatedUnion('kind', [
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

const standing = z.object({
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

const meeting = z.object({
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

const turn = z.object({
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

export type Options = z.infer<typeof optionsSchema>
export type Move = z.infer<typeof moveSchema>
export type View = z.infer<typeof viewSchema>
export type Event = z.infer<typeof eventSchema>
export type Prompt = z.infer<typeof prompt>
export type Standing = z.infer<typeof standing>
export type Range = z.infer<typeof range>
export type Piece = z.infer<typeof piece>
export type Assignment = z.infer<typeof assignment>
export type Share = z.infer<typeof share>
export type Split = z.infer<typeof split>
export type Weight = z.infer<typeof weight>
export type Vote = z.infer<typeof vote>
export type Tally = z.infer<typeof tally>
export type Takings = z.infer<typeof takings>
export type Attack = z.infer<typeof attack>
export type Deal = z.infer<typeof deal>
export type Agreement = z.infer<typeof agreement>
export type Offer = z.infer<typeof offer>
export type Meeting = z.infer<typeof meeting>
export type Turn = z.infer<typeof turn>

export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>
export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>
