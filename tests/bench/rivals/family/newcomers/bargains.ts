// Puts a price on promises, and makes and answers offers by it.
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import type { PromiseKind } from '#engine/games/family/board'
import type { Move, Offer, View } from '#engine/games/family/schemas'
import { bestOf, rivalries, sum, type Estimate } from './estimates'
import { isStillToMove } from './map-plan'
import type { VoteCount } from './vote-count'

/** Parts of the most that a promise is worth. */
const BIDS = [0, 0.3, 0.7]

export interface Market {
  view: View
  table: Estimate[]
  count: VoteCount
  keepsWord: boolean
  peaceWorth: number
  /** The part of a promise's worth that it will pay. */
  generosity: number
}

/** Whom a seat gains most by auditing, among these. */
export function auditVictim(view: View, table: Estimate[], seat: Seat, among: Seat[]): Seat {
  const minds = rivalries(view, table, seat)
  return bestOf(among, (rival) => (0.1 + at(minds, rival)) * at(view.cash, rival))
}

/** What a rival's promise is worth to the viewer. */
function worthOf(
  { view, table, count, peaceWorth }: Market,
  promiser: Seat,
  promise: PromiseKind,
): number {
  const seat = view.seat ?? 0
  const same = view.deals.filter((deal) => deal.promiser === promiser && deal.promise === promise)
  if (same.some(({ payer }) => payer === seat)) return 0
  const { kept, broken } = at(view.records, promiser)
  const trust = (kept + 3) / (kept + 3.3 + 3 * broken)
  const split = view.stage === 'propose' ? null : view.meeting?.split
  switch (promise) {
    case 'name':
      return same.length > 0 ? 0 : trust * 1.5 * count.pointWorth
    case 'noAudit': {
      const rivals = [...table.keys()].filter((one) => one !== promiser)
      const isTarget = auditVictim(view, table, promiser, rivals) === seat
      return trust * at(view.cash, seat) * (isTarget ? 0.7 : 0.15)
    }
    case 'peace': {
      const order = view.turn?.order ?? []
      const movesAfter = order.indexOf(promiser) > order.indexOf(seat) && view.round < view.rounds
      return movesAfter ? trust * peaceWorth * (10 + sum(at(table, seat).rackets)) : 0
    }
    default:
      return split ? count.valueOf(split, { promiser, promise }) - count.valueOf(split) : 0
  }
}

/** What it costs the viewer to make a promise. A liar loses only some of its good name. */
function costOf({ view, table, count, keepsWord }: Market, to: Seat, promise: PromiseKind): number {
  if (!keepsWord) return 2
  const minds = -count.feels(view.seat ?? 0, to)
  const own = view.deals.filter(({ promiser }) => promiser === view.seat)
  const split = view.meeting?.split
  switch (promise) {
    case 'name':
      return own.some((deal) => deal.promise === 'name') ? Infinity : 5 * minds * count.pointWorth
    case 'noAudit':
      return minds * at(view.cash, to)
    case 'peace':
      return view.round === view.rounds ? 0 : 1 + 0.4 * minds * (10 + sum(at(table, to).rackets))
    default: {
      if (!split || own.some((deal) => deal.promise.startsWith('vote'))) return Infinity
      const ballots = count.ballots(split)
      return count.valueOf(split) - at(ballots, promise === 'voteFor' ? 0 : 1).value
    }
  }
}

export function answer(market: Market, offer: Offer): Move {
  const { from, payer, promise, inReturn, id } = offer
  const cash = offer.sum * (1 - market.count.feels(offer.to, from))
  const gain =
    payer === from
      ? cash + (inReturn ? worthOf(market, from, inReturn) : 0) - costOf(market, from, promise)
      : worthOf(market, from, promise) - cash - (inReturn ? costOf(market, from, inReturn) : 0)
  const isGood = gain > 0 && market.view.standing?.accept.includes(from)
  return { type: isGood ? 'accept' : 'decline', from, offer: id }
}

/** Bids for a promise, low at first. `tries` counts the bids made. */
export function bid(
  market: Market,
  wanted: PromiseKind[],
  tries: Map<string, number>,
): Move | undefined {
  const { view, count } = market
  const payer = view.seat ?? 0
  for (const [promiser, promises] of view.standing?.promises.entries() ?? []) {
    if (promiser === payer || view.offers.some(({ to }) => to === promiser)) continue
    for (const promise of promises.filter((one) => wanted.includes(one))) {
      if (promise.startsWith('vote') && view.stage === 'propose') continue
      if (promise === 'peace' && view.turn?.seat !== promiser && view.turn?.seat !== payer) continue
      if (promise === 'noAudit' && view.stage !== 'audit') continue
      const key = [view.round, view.chairman, view.turn?.seat, promiser, promise].join()
      const tried = tries.get(key) ?? 0
      if (tried >= BIDS.length) continue
      const worth = worthOf(market, promiser, promise)
      const most = (market.generosity * worth) / (1 - count.feels(payer, promiser))
      const price = Math.floor(Math.min(at(view.cash, payer), most * at(BIDS, tried)))
      tries.set(key, tried + 1)
      const isOwnTurn = view.turn?.seat === payer
      if (promise === 'peace' && isOwnTurn && tried === 0 && worth > 0)
        return { type: 'offerExchange', to: promiser, promise, inReturn: promise }
      if (most < 1 || at(view.cash, payer) === 0) continue
      return { type: 'offer', payer, promiser, sum: Math.max(1, price), promise }
    }
  }
}

/** Parts of the buyer's cash. */
const ASKS = [0.35, 0.15, 0.05]

/** The promises that cost nothing, being what the viewer is about to do anyway, with their buyers. */
function freePromises({ view, table, count }: Market, spared: Seat[]): [Seat, PromiseKind][] {
  const seat = view.seat ?? 0
  const { prompt, meeting } = view
  if (prompt?.kind === 'turn')
    return spared.filter((one) => !isStillToMove(view, one)).map((one) => [one, 'peace'])
  if (prompt?.kind === 'audit') {
    const victim = auditVictim(view, table, seat, prompt.victims)
    return prompt.victims.filter((one) => one !== victim).map((one) => [one, 'noAudit'])
  }
  if (prompt?.kind === 'propose') {
    const rivals = [...table.keys()].filter((one) => one !== seat)
    const payers = view.deals.filter(({ promise }) => promise === 'name')
    if (payers.length > 0) return []
    const named = count.proposal(prompt.cards, rivals).filter((share) => share.seat !== seat)
    return named.map((share) => [share.seat, 'name'])
  }
  if (prompt?.kind !== 'vote' || !meeting?.split) return []
  if (view.deals.some((deal) => deal.promiser === seat && deal.promise.startsWith('vote')))
    return []
  const named = [view.chairman, ...meeting.split.shares.map((share) => share.seat)]
  const isFor = bestOf(count.ballots(meeting.split), ({ value }) => value).side === 'for'
  return [...table.keys()]
    .filter((one) => one !== seat && named.includes(one) === isFor)
    .map((one) => [one, isFor ? 'voteFor' : 'voteAgainst'])
}

/** Sells those promises, dear at first. `spared` are the rivals that its turn will leave alone. */
export function ask(market: Market, spared: Seat[], tries: Map<string, number>): Move | undefined {
  const { view } = market
  const promiser = view.seat ?? 0
  for (const [payer, promise] of freePromises(market, spared)) {
    const key = ['ask', view.round, view.chairman, payer, promise].join()
    const tried = tries.get(key) ?? 0
    const cash = at(view.cash, payer)
    const isSold = view.deals.some(
      (deal) => deal.payer === payer && deal.promiser === promiser && deal.promise === promise,
    )
    if (tried >= ASKS.length || cash === 0 || isSold) continue
    tries.set(key, tried + 1)
    return { type: 'offer', payer, promiser, sum: Math.ceil(cash * at(ASKS, tried)), promise }
  }
}
