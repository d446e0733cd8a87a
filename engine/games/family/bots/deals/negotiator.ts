import { at } from '#engine/core/at'
import type { Explanation } from '#engine/core/bot'
import { everySeat, type Seat } from '#engine/core/game'
import { pick, repeatable, type Random } from '#engine/core/random'
import { isVotePromise, promisesIn } from '../../promises'
import type { TalkReason } from '../../reasons'
import type { Agreement, Deal, Move, Offer, View } from '../../schemas'
import type { BotContext } from '../context'
import { SeatKnowledge } from '../knowledge'
import { appraise, type Appraisal } from './appraisal'
import { isTimeToDeal, offerOf, topicsWith } from './topics'

/** A deal must gain it this many $M, and an offer of its own this many more. */
const MARGIN = 1
const WORTH_ASKING = 1.5
/** What the greediest adds to a promise's cost, or takes off its worth, as a part of that. */
const GREEDY_MARK_UP = 0.3
/** An offer of its own asks this much more of the deal's gain than it would settle for. */
const HAGGLING_ROOM = 0.15
/** What both sides are taken to like about a promise for a promise, beside cash, in $M. */
const GOODWILL = 3
/** The chance that it looks for an offer to make, before its own decision and before another's. */
const OFFER_CHANCE = { own: 0.9, other: 0.15 }
/** A sum that is more than this many times off gets no counter-offer. */
const COUNTER_RATIO = 8
/** A rival whose money is this many times anyone else's is told that they are too far ahead. */
const FAR_AHEAD = 1.2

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
  /** What goes with its latest move. The reason is one that the hearer could work out. */
  explanation: Explanation | undefined
  readonly #seat: Seat
  /** The same states at every asking, so that asking again and again finds no lucky price. */
  readonly #luck: () => Random
  #considered = ''
  #reconsidered = ''

  constructor(readonly context: BotContext) {
    this.#seat = context.memory.seat
    this.#luck = repeatable(context.random)
  }

  deal(view: View): Move | undefined {
    const received = view.offers.find(({ to }) => to === this.#seat)
    if (received) return this.#answer(view, received)
    return view.offers.length > 0 ? this.#reconsider(view) : this.#considerOffering(view)
  }

  #say(move: Move, to: Seat, reason: TalkReason, sum = 0): Move {
    this.explanation = sum > 0 ? { to, reason, sum } : { to, reason }
    return move
  }

  #appraise(view: View, rival: Seat, deals: readonly Agreement[]): Appraisal[] {
    // Peace can be promised at the meeting, but it is kept in the Action phase that follows.
    const isPeace = deals.flatMap(promisesIn).some(({ promise }) => promise === 'peace')
    const halfRounds = isPeace && view.phase !== 'action' ? 2 : 1
    return appraise(new SeatKnowledge(this.context, view, halfRounds), rival, deals, this.#luck())
  }

  /** The most that it would pay for the promises. Below 0, it wants to be paid. */
  #limit({ own, theirs }: Appraisal, room = 0): number {
    const { manner, temperament } = this.context
    const share = Math.min(0.95, Math.max(0, manner.firmness + 0.2 * temperament.greed) + room)
    // What a promise costs its maker is only imagined, so that is no reason to pay more for it.
    const stake = Math.max(0, own, own + theirs)
    const markUp = Math.max(0, temperament.greed) * GREEDY_MARK_UP * Math.abs(own)
    return own - MARGIN * (1 + temperament.greed) - markUp - share * stake
  }

  /** The terms with the worst sum that it would agree to, if there is any. */
  #priced(view: View, terms: Agreement, limit: number): Agreement | undefined {
    const { payer, promiser, inReturn } = terms
    if (inReturn) return limit >= 0 ? terms : undefined
    const sum =
      payer === this.#seat
        ? Math.min(Math.floor(limit), this.context.memory.relations.allowance(view, promiser))
        : Math.max(1, Math.ceil(-limit))
    return sum >= 1 && sum <= at(view.cash, payer) ? { ...terms, sum } : undefined
  }

  /** Why no price would do, if that is clear without trying the deal out. */
  #objection(view: View, rival: Seat, terms: Agreement): TalkReason | undefined {
    const { relations } = this.context.memory
    if (relations.betrayals(rival) > 0) return 'grudge'
    const promise = promisesIn(terms).find((deal) => deal.promiser === this.#seat)?.promise
    if (!promise) {
      if (view.deals.some((deal) => deal.payer === this.#seat && deal.promiser === rival))
        return 'noUse'
      return relations.allowance(view, rival) < 1 ? 'shortOfCash' : undefined
    }
    const clashes = (other: Deal): boolean =>
      other.promiser === this.#seat &&
      (promise === 'name'
        ? other.promise === 'name'
        : isVotePromise(promise) && isVotePromise(other.promise) && other.promise !== promise)
    const offered = view.offers.filter(({ from }) => from === this.#seat).flatMap(promisesIn)
    return [...view.deals, ...offered].some(clashes) ? 'promisedElsewhere' : undefined
  }

  #answer(view: View, offer: Offer): Move {
    const { from, id, sum } = offer
    const decline = (reason: TalkReason): Move =>
      this.#say({ type: 'decline', from, offer: id }, from, reason)
    const objection = this.#objection(view, from, offer)
    if (objection) return decline(objection)

    const buying = offer.payer === this.#seat && !offer.inReturn
    const worst = this.#priced(view, offer, this.#limit(at(this.#appraise(view, from, [offer]), 0)))
    if (!worst) return decline(refusalOf(view, offer, this.#seat))
    if ((buying ? sum <= worst.sum : sum >= worst.sum) && view.standing?.accept.includes(from)) {
      return this.#say({ type: 'accept', from, offer: id }, from, 'agreed')
    }
    const isNear = Math.max(sum, worst.sum) <= COUNTER_RATIO * (Math.min(sum, worst.sum) + 1)
    if (!isNear) return decline(refusalOf(view, offer, this.#seat))
    if (!view.standing?.left || !this.context.memory.relations.mayCounter(from))
      return decline('enoughTalk')
    const reason = buying ? 'offerLess' : 'askMore'
    return this.#say(offerOf(this.#seat, worst).move, from, reason, worst.sum)
  }

  #reconsider(view: View): Move | undefined {
    const key = priceKey(view)
    if (key === this.#reconsidered) return undefined
    const spoiled = view.offers.find((offer) => {
      const { payer, sum, to } = offer
      const { relations } = this.context.memory
      if (relations.betrayals(to) > 0) return true
      if (payer === this.#seat && sum > relations.allowance(view, to)) return true
      return at(this.#appraise(view, to, [offer]), 0).own < (payer === this.#seat ? sum : -sum)
    })
    if (spoiled) {
      const { to, id } = spoiled
      return this.#say({ type: 'withdraw', to, offer: id }, to, 'withdrawn')
    }
    this.#reconsidered = key
  }

  /** Before a decision, it may pick a rival and offer them the deal that gains it most. */
  #considerOffering(view: View): Move | undefined {
    const { random, memory } = this.context
    const seat = this.#seat
    const decision = decisionKey(view)
    if (!isTimeToDeal(view) || decision === this.#considered) return undefined
    this.#considered = decision
    const hasFloated = view.prompt?.kind === 'propose' && view.meeting?.floated
    if (!hasFloated && random() > OFFER_CHANCE[view.prompt ? 'own' : 'other']) return undefined
    const anyone = view.prompt || view.stage === 'callVote'
    const rivals = (anyone ? everySeat(view.cash.length) : view.awaited).filter(
      (rival) => rival !== seat && memory.relations.mayOfferTo(rival),
    )
    if (rivals.length === 0) return undefined
    const rival = pick(random, rivals)
    const topics = topicsWith(view, seat, rival).filter((one) => !this.#objection(view, rival, one))
    if (topics.length === 0) return undefined

    let best: Agreement | undefined
    let most = WORTH_ASKING + MARGIN
    for (const [index, appraisal] of this.#appraise(view, rival, topics).entries()) {
      const terms = this.#priced(view, at(topics, index), this.#limit(appraisal, HAGGLING_ROOM))
      if (!terms) continue
      const received = terms.payer === seat ? -terms.sum : terms.sum
      const goodwill = terms.inReturn ? GOODWILL : 0
      const gain = appraisal.own + received + goodwill
      if (appraisal.theirs + goodwill <= received || gain <= most) continue
      best = terms
      most = gain
    }
    if (!best) return undefined
    this.#reconsidered = priceKey(view)
    const { move, reason } = offerOf(seat, best)
    return this.#say(move, rival, reason, best.sum)
  }
}

/** Why it turns an offer down, from what the table can see. */
function refusalOf({ records, laundered, cash }: View, offer: Offer, seat: Seat): TalkReason {
  const { from, payer, inReturn } = offer
  const relies = payer === seat || !!inReturn
  if (relies && at(records, from).broken > 0) return 'distrust'
  const money = laundered.map((sum, owner) => sum + at(cash, owner))
  const isFarAhead = money.every(
    (sum, owner) => owner === from || FAR_AHEAD * sum < at(money, from),
  )
  if (isFarAhead) return 'leader'
  return relies ? 'noUse' : 'notForSale'
}
