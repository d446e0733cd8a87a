import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import type { Random } from '#engine/core/random'
import type { PromiseKind } from '../board'
import { termsOffered } from '../deals'
import { isVotePromise, promisesIn } from '../promises'
import type { Agreement, Deal, Move, MoveOf, Offer, View } from '../schemas'
import { positionOf, type Strategy, type Position } from './strategy'
import type { Memory } from './memory'
import { dealWorth, dollarWorth } from './pricing'

type Terms = Omit<Deal, 'sum'>

/** The promises that are worth raising just before each decision. */
const TOPICS: Partial<Record<View['stage'], PromiseKind[]>> = {
  propose: ['name', 'voteFor', 'voteAgainst'],
  callVote: ['voteFor', 'voteAgainst'],
  audit: ['noAudit'],
  turn: ['peace'],
}

/** A deal must gain this many $M, and an offer of the bot's own this many more. */
const MARGIN = 1.5
const WORTH_ASKING = 4
/** The chance that it looks for an offer to make, before each decision. */
const OFFER_CHANCE = 0.3
/** A sum that is more than this many times off gets no counter-offer. */
const COUNTER_RATIO = 3

const otherParty = (seat: Seat, { payer, promiser }: Terms): Seat =>
  seat === payer ? promiser : payer

const termsOf = ({ payer, promiser, promise }: Terms): Terms => ({ payer, promiser, promise })

/** Changes with each decision that a promise may concern. */
function decisionKey({ round, stage, meeting, turn }: View): string {
  return `${round} ${stage} ${meeting?.chaired.length ?? turn?.seat} ${meeting?.floats}`
}

/** Changes whenever the price of a promise may have. */
function priceKey(view: View): string {
  const { meeting, turn, deals, cash } = view
  return `${decisionKey(view)} ${meeting?.votes.length ?? turn?.step} ${deals.length} ${cash}`
}

/** Answers offers, makes a few, and withdraws those that no longer pay. */
export class Negotiator {
  #decision = ''
  #reconsidered = ''

  constructor(
    readonly memory: Memory,
    readonly strategy: Strategy,
    readonly random: Random,
  ) {}

  deal(view: View): Move | undefined {
    const { memory } = this
    const received = view.offers.find(({ to }) => to === memory.seat)
    if (received) return answer(positionOf(view, memory), this.strategy, received)

    return view.offers.length > 0 ? this.#reconsider(view) : this.#considerOffering(view)
  }

  #reconsider(view: View): Move | undefined {
    const key = priceKey(view)
    if (key === this.#reconsidered) return undefined
    const position = positionOf(view, this.memory)
    const unprofitable = view.offers.find((offer) => profit(position, this.strategy, offer) < 0)
    if (unprofitable) return { type: 'withdraw', to: unprofitable.to, offer: unprofitable.id }
    this.#reconsidered = key
  }

  #considerOffering(view: View): Move | undefined {
    if (!TOPICS[view.stage]) return undefined
    const decision = decisionKey(view)
    if (decision === this.#decision) return undefined
    this.#decision = decision
    const hasFloated = view.prompt?.kind === 'propose' && view.meeting?.floated
    const topics = hasFloated || this.random() < OFFER_CHANCE ? topicsOf(view, this.memory) : []
    if (topics.length === 0) return undefined
    const position = positionOf(view, this.memory)
    const move =
      bestExchange(position, this.strategy) ?? bestCashOffer(position, this.strategy, topics)
    this.#reconsidered = priceKey(view)
    return move
  }
}

/** Whether the bot can pay the sum, or could keep the promise beside those that it has made. */
function mayAgree({ view, memory }: Position, terms: Agreement): boolean {
  const { payer, promiser, sum, inReturn } = terms
  if (!inReturn && (sum < 1 || sum > at(view.cash, payer))) return false
  if (memory.relations.betrayals(otherParty(memory.seat, terms)) > 0) return false
  const open = view.offers.filter((offer) => offer.from === memory.seat && offer !== terms)
  const promise = promisesIn(terms).find((deal) => deal.promiser === memory.seat)?.promise
  if (!promise) {
    const offered = open.reduce((all, offer) => all + (offer.payer === payer ? offer.sum : 0), 0)
    return sum + offered <= memory.relations.allowance(view, promiser)
  }
  const clashes = (other: Deal): boolean =>
    other.promiser === memory.seat &&
    (promise === 'name'
      ? other.promise === 'name'
      : isVotePromise(promise) && isVotePromise(other.promise) && other.promise !== promise)
  return ![...view.deals, ...open.flatMap(promisesIn)].some(clashes)
}

/** What a deal gains beyond the bot's margin, allowing for a promise that may be broken. */
function profit(position: Position, strategy: Strategy, terms: Agreement): number {
  if (!mayAgree(position, terms)) return -Infinity
  return discounted(position, terms, (deal) => strategy.worth(position, deal))
}

function discounted(
  { view, memory, world }: Position,
  terms: Agreement,
  worth: (deal: Deal) => number,
): number {
  let gain = -MARGIN - memory.temperament.greed
  for (const deal of promisesIn(terms)) {
    const trust = deal.promiser === memory.seat ? 1 : memory.relations.trust(view, deal.promiser)
    gain += trust * worth(deal) - (1 - trust) * deal.sum * dollarWorth(world, memory.seat, deal)
  }
  return gain
}

function answer(position: Position, strategy: Strategy, offer: Offer): Move {
  const { view, memory, world } = position
  const { from, id, sum } = offer
  const decline = { type: 'decline', from, offer: id } as const
  if (offer.inReturn)
    return profit(position, strategy, offer) >= 0 ? { ...decline, type: 'accept' } : decline
  const buying = offer.payer === memory.seat
  const most = buying ? memory.relations.allowance(view, from) : Infinity
  const nearest = { ...termsOf(offer), sum: Math.min(sum, most) }
  const gain = profit(position, strategy, nearest)
  if (gain >= 0 && nearest.sum === sum) return { type: 'accept', from, offer: id }
  if (gain === -Infinity || !view.standing?.left || !memory.relations.mayCounter(from))
    return decline

  const gap = Math.ceil(Math.max(0, -gain) / dollarWorth(world, memory.seat, offer))
  const counter = { ...nearest, sum: nearest.sum + (buying ? -gap : gap) }
  const near =
    Math.max(sum, counter.sum) <= COUNTER_RATIO * Math.min(sum, counter.sum) + COUNTER_RATIO
  return near && profit(position, strategy, counter) >= 0 ? { type: 'offer', ...counter } : decline
}

/** What the bot might buy or sell now. To sell peace, or a spared audit, is to threaten. */
function topicsOf({ stage, standing, turn }: View, { seat, relations }: Memory): Terms[] {
  if (!standing?.left || (turn && turn.step !== 'lieutenants')) return []
  const topics: Terms[] = []
  for (const promise of TOPICS[stage] ?? []) {
    const isDue = (promiser: Seat): boolean =>
      at(standing.promises, promiser).includes(promise) && (!turn || turn.seat === promiser)
    for (const rival of everySeat(standing.promises.length)) {
      if (rival === seat || !relations.mayOfferTo(rival)) continue
      if (isDue(rival)) topics.push({ payer: seat, promiser: rival, promise })
      if (isDue(seat)) topics.push({ payer: rival, promiser: seat, promise })
    }
  }
  return topics
}

/** A truce with a rival who moves later, or a place in its floated Split for a vote. */
function exchangesOf(
  { standing, prompt, meeting }: View,
  { seat, relations }: Memory,
): MoveOf<'offerExchange'>[] {
  if (!standing || (prompt?.kind !== 'turn' && prompt?.kind !== 'propose')) return []
  const [promise, inReturn] =
    prompt.kind === 'turn' ? (['peace', 'peace'] as const) : (['name', 'voteFor'] as const)
  const rivals =
    meeting?.split?.shares.map((share) => share.seat) ?? everySeat(standing.promises.length)
  return rivals
    .filter(
      (to) =>
        to !== seat && relations.mayOfferTo(to) && at(standing.promises, to).includes(inReturn),
    )
    .map((to) => ({ type: 'offerExchange', to, promise, inReturn }))
}

/** A promise for a promise, if both sides should gain by it. */
function bestExchange(position: Position, strategy: Strategy): Move | undefined {
  const { view, memory, world } = position
  return exchangesOf(view, memory).find((move) => {
    const terms = termsOffered(memory.seat, move)
    const gainOf = (seat: Seat): number =>
      promisesIn(terms).reduce((sum, deal) => sum + dealWorth(world, seat, deal), 0)
    return (
      gainOf(memory.seat) > MARGIN &&
      gainOf(move.to) > MARGIN &&
      profit(position, strategy, terms) >= 0
    )
  })
}

/** The offer that gains most, at a price that the rival should also like. */
function bestCashOffer(position: Position, strategy: Strategy, topics: Terms[]): Move | undefined {
  let best: Deal | undefined
  let most = WORTH_ASKING
  for (const terms of topics) {
    const deal = priced(position, terms)
    if (!deal || !mayAgree(position, deal)) continue
    const gain = discounted(position, deal, (one) =>
      dealWorth(position.world, position.memory.seat, one),
    )
    if (gain <= most) continue
    best = deal
    most = gain
  }
  return best && profit(position, strategy, best) >= 0 ? { type: 'offer', ...best } : undefined
}

/** A price between what the promise costs its maker and what it gains its buyer. */
function priced({ view, memory, world }: Position, terms: Terms): Deal | undefined {
  const free = { ...terms, sum: 0 }
  const inDollars = (seat: Seat): number =>
    dealWorth(world, seat, free) / dollarWorth(world, seat, free)
  const value = inDollars(terms.payer)
  if (value < WORTH_ASKING) return undefined
  const least = Math.max(0, -inDollars(terms.promiser)) + MARGIN
  const most = Math.min(0.7 * value - MARGIN, at(view.cash, terms.payer) / 3)
  if (least > most) return undefined
  const own = 0.7 + 0.15 * memory.temperament.greed
  const sum = least + (most - least) * (terms.promiser === memory.seat ? own : 1 - own)
  return { ...terms, sum: terms.promiser === memory.seat ? Math.floor(sum) : Math.ceil(sum) }
}
