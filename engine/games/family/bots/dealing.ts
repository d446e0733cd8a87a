import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import type { Random } from '#engine/core/random'
import type { PromiseKind } from '../board'
import { termsOffered } from '../deals'
import { isVotePromise, promisesIn } from '../promises'
import type { Agreement, Deal, Move, MoveOf, Offer, View } from '../schemas'
import { positionOf, type Judgement, type Position } from './judgement'
import type { Mind } from './mind'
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
const ENTERPRISE = 0.3
/** A sum that is more than this many times off gets no counter-offer. */
const WITHIN_REACH = 3

const otherParty = (seat: Seat, { payer, promiser }: Terms): Seat =>
  seat === payer ? promiser : payer

const termsOf = ({ payer, promiser, promise }: Terms): Terms => ({ payer, promiser, promise })

/** Changes with each decision that a promise may concern. */
function occasionOf({ round, stage, meeting, turn }: View): string {
  return `${round} ${stage} ${meeting?.chaired.length ?? turn?.seat} ${meeting?.floats}`
}

/** Changes whenever the price of a promise may have. */
function momentOf(view: View): string {
  const { meeting, turn, deals, cash } = view
  return `${occasionOf(view)} ${meeting?.votes.length ?? turn?.step} ${deals.length} ${cash}`
}

/** Answers offers, makes a few, and takes back those that have gone bad. */
export class Dealer {
  #occasion = ''
  #reconsidered = ''

  constructor(
    readonly mind: Mind,
    readonly judgement: Judgement,
    readonly random: Random,
  ) {}

  deal(view: View): Move | undefined {
    const { mind } = this
    const received = view.offers.find(({ to }) => to === mind.seat)
    if (received) return answer(positionOf(view, mind), this.judgement, received)

    return view.offers.length > 0 ? this.#reconsider(view) : this.#lookAround(view)
  }

  #reconsider(view: View): Move | undefined {
    const moment = momentOf(view)
    if (moment === this.#reconsidered) return undefined
    const position = positionOf(view, this.mind)
    const sour = view.offers.find((offer) => profit(position, this.judgement, offer) < 0)
    if (sour) return { type: 'withdraw', to: sour.to, offer: sour.id }
    this.#reconsidered = moment
  }

  #lookAround(view: View): Move | undefined {
    if (!TOPICS[view.stage]) return undefined
    const occasion = occasionOf(view)
    if (occasion === this.#occasion) return undefined
    this.#occasion = occasion
    const hasFloated = view.prompt?.kind === 'propose' && view.meeting?.floated
    const topics = hasFloated || this.random() < ENTERPRISE ? topicsOf(view, this.mind) : []
    if (topics.length === 0) return undefined
    const position = positionOf(view, this.mind)
    const move =
      bestExchange(position, this.judgement) ?? approach(position, this.judgement, topics)
    this.#reconsidered = momentOf(view)
    return move
  }
}

/** Whether the bot can pay the sum, or could keep the promise beside those that it has made. */
function mayAgree({ view, mind }: Position, terms: Agreement): boolean {
  const { payer, promiser, sum, inReturn } = terms
  if (!inReturn && (sum < 1 || sum > at(view.cash, payer))) return false
  if (mind.relations.betrayals(otherParty(mind.seat, terms)) > 0) return false
  const open = view.offers.filter((offer) => offer.from === mind.seat && offer !== terms)
  const promise = promisesIn(terms).find((deal) => deal.promiser === mind.seat)?.promise
  if (!promise) {
    const offered = open.reduce((all, offer) => all + (offer.payer === payer ? offer.sum : 0), 0)
    return sum + offered <= mind.relations.allowance(view, promiser)
  }
  const clashes = (other: Deal): boolean =>
    other.promiser === mind.seat &&
    (promise === 'name'
      ? other.promise === 'name'
      : isVotePromise(promise) && isVotePromise(other.promise) && other.promise !== promise)
  return ![...view.deals, ...open.flatMap(promisesIn)].some(clashes)
}

/** What a deal gains beyond the bot's margin, allowing for a promise that may be broken. */
function profit(position: Position, judgement: Judgement, terms: Agreement): number {
  if (!mayAgree(position, terms)) return -Infinity
  return discounted(position, terms, (deal) => judgement.worth(position, deal))
}

function discounted(
  { view, mind, world }: Position,
  terms: Agreement,
  worth: (deal: Deal) => number,
): number {
  let gain = -MARGIN - mind.temperament.greed
  for (const deal of promisesIn(terms)) {
    const trust = deal.promiser === mind.seat ? 1 : mind.relations.trust(view, deal.promiser)
    gain += trust * worth(deal) - (1 - trust) * deal.sum * dollarWorth(world, mind.seat, deal)
  }
  return gain
}

function answer(position: Position, judgement: Judgement, offer: Offer): Move {
  const { view, mind, world } = position
  const { from, id, sum } = offer
  const decline = { type: 'decline', from, offer: id } as const
  if (offer.inReturn)
    return profit(position, judgement, offer) >= 0 ? { ...decline, type: 'accept' } : decline
  const buying = offer.payer === mind.seat
  const most = buying ? mind.relations.allowance(view, from) : Infinity
  const nearest = { ...termsOf(offer), sum: Math.min(sum, most) }
  const gain = profit(position, judgement, nearest)
  if (gain >= 0 && nearest.sum === sum) return { type: 'accept', from, offer: id }
  if (gain === -Infinity || !view.standing?.left || !mind.relations.mayCounter(from)) return decline

  const gap = Math.ceil(Math.max(0, -gain) / dollarWorth(world, mind.seat, offer))
  const counter = { ...nearest, sum: nearest.sum + (buying ? -gap : gap) }
  const near =
    Math.max(sum, counter.sum) <= WITHIN_REACH * Math.min(sum, counter.sum) + WITHIN_REACH
  return near && profit(position, judgement, counter) >= 0 ? { type: 'offer', ...counter } : decline
}

/** What the bot might buy or sell now. To sell peace, or a spared audit, is to threaten. */
function topicsOf({ stage, standing, turn }: View, { seat, relations }: Mind): Terms[] {
  if (!standing?.left || (turn && turn.step !== 'lieutenants')) return []
  const topics: Terms[] = []
  for (const promise of TOPICS[stage] ?? []) {
    const isDue = (promiser: Seat): boolean =>
      at(standing.promises, promiser).includes(promise) && (!turn || turn.seat === promiser)
    for (const rival of everySeat(standing.promises.length)) {
      if (rival === seat || !relations.mayApproach(rival)) continue
      if (isDue(rival)) topics.push({ payer: seat, promiser: rival, promise })
      if (isDue(seat)) topics.push({ payer: rival, promiser: seat, promise })
    }
  }
  return topics
}

/** A truce with a rival who moves later, or a place in its floated Split for a vote. */
function exchangesOf(
  { standing, prompt, meeting }: View,
  { seat, relations }: Mind,
): MoveOf<'offerExchange'>[] {
  if (!standing || (prompt?.kind !== 'turn' && prompt?.kind !== 'propose')) return []
  const [promise, inReturn] =
    prompt.kind === 'turn' ? (['peace', 'peace'] as const) : (['name', 'voteFor'] as const)
  const rivals =
    meeting?.split?.shares.map((share) => share.seat) ?? everySeat(standing.promises.length)
  return rivals
    .filter(
      (to) =>
        to !== seat && relations.mayApproach(to) && at(standing.promises, to).includes(inReturn),
    )
    .map((to) => ({ type: 'offerExchange', to, promise, inReturn }))
}

/** A promise for a promise, if both sides should gain by it. */
function bestExchange(position: Position, judgement: Judgement): Move | undefined {
  const { view, mind, world } = position
  return exchangesOf(view, mind).find((move) => {
    const terms = termsOffered(mind.seat, move)
    const gainOf = (seat: Seat): number =>
      promisesIn(terms).reduce((sum, deal) => sum + dealWorth(world, seat, deal), 0)
    return (
      gainOf(mind.seat) > MARGIN &&
      gainOf(move.to) > MARGIN &&
      profit(position, judgement, terms) >= 0
    )
  })
}

/** The offer that gains most, at a price that the rival should also like. */
function approach(position: Position, judgement: Judgement, topics: Terms[]): Move | undefined {
  let best: Deal | undefined
  let most = WORTH_ASKING
  for (const terms of topics) {
    const deal = priced(position, terms)
    if (!deal || !mayAgree(position, deal)) continue
    const gain = discounted(position, deal, (one) =>
      dealWorth(position.world, position.mind.seat, one),
    )
    if (gain <= most) continue
    best = deal
    most = gain
  }
  return best && profit(position, judgement, best) >= 0 ? { type: 'offer', ...best } : undefined
}

/** A price between what the promise costs its maker and what it gains its buyer. */
function priced({ view, mind, world }: Position, terms: Terms): Deal | undefined {
  const free = { ...terms, sum: 0 }
  const inDollars = (seat: Seat): number =>
    dealWorth(world, seat, free) / dollarWorth(world, seat, free)
  const value = inDollars(terms.payer)
  if (value < WORTH_ASKING) return undefined
  const least = Math.max(0, -inDollars(terms.promiser)) + MARGIN
  const most = Math.min(0.7 * value - MARGIN, at(view.cash, terms.payer) / 3)
  if (least > most) return undefined
  const own = 0.7 + 0.15 * mind.temperament.greed
  const sum = least + (most - least) * (terms.promiser === mind.seat ? own : 1 - own)
  return { ...terms, sum: terms.promiser === mind.seat ? Math.floor(sum) : Math.ceil(sum) }
}
