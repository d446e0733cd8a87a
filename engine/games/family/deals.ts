import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { mayCallLastRound } from './last-round'
import {
  canPromise,
  copyOfTerms,
  isAboutAnotherSplit,
  isVotePromise,
  possiblePromises,
  promisesIn,
} from './promises'
import type { Agreement, EventOf, Move, MoveOf, Offer, Split, Standing } from './schemas'
import { copyOfSplit } from './split'
import { isRival, PHASE_OF, within, type Refusal, type State, type Tell } from './state'

export const GIFTS_AND_OFFERS_A_PHASE = 12

type DealMove = MoveOf<'give' | 'offer' | 'offerExchange' | 'accept' | 'decline' | 'withdraw'>

export function isDealMove(move: Move): move is DealMove {
  switch (move.type) {
    case 'give':
    case 'offer':
    case 'offerExchange':
    case 'accept':
    case 'decline':
    case 'withdraw':
      return true
    default:
      return false
  }
}

/** F31: after set-up, and not in the final Action phase. */
function dealsAreOpen({ stage, round, rounds }: State): boolean {
  const phase = PHASE_OF[stage.name]
  return phase === 'committee' || phase === 'income' || (phase === 'action' && round < rounds)
}

function payerHasIt({ cash }: State, { payer, sum }: Offer): boolean {
  return sum <= at(cash, payer)
}

export function standing(state: State, seat: Seat): Standing | null {
  if (!dealsAreOpen(state)) return null
  return {
    id: state.phases,
    kind: 'deals',
    left: GIFTS_AND_OFFERS_A_PHASE - at(state.giftsAndOffers, seat),
    promises: everySeat(state.cash.length).map((promiser) => possiblePromises(state, promiser)),
    accept: state.offers
      .filter((offer) => offer.to === seat && payerHasIt(state, offer))
      .map(({ from }) => from),
    lastRound: mayCallLastRound(state),
  }
}

function endOffers(
  state: State,
  ends: (offer: Offer) => boolean,
  because: EventOf<'offerEnded'>['because'],
  tell: Tell,
): void {
  state.offers = state.offers.filter((offer) => {
    if (!ends(offer)) return true
    tell({ type: 'offerEnded', offer, because }, { only: [offer.from, offer.to] })
    return false
  })
}

/** F31: every offer lapses, and the count of gifts and offers starts again. */
export function beginPhase(state: State, tell: Tell): void {
  endOffers(state, () => true, 'lapsed', tell)
  state.giftsAndOffers = state.giftsAndOffers.map(() => 0)
  state.phases++
}

function splitOnShow({ stage }: State): Split | null {
  return 'split' in stage ? stage.split : null
}

function canBePromised(state: State, terms: Agreement): boolean {
  const { payer, promiser, promise, inReturn } = terms
  return (
    !isAboutAnotherSplit(terms, splitOnShow(state)) &&
    canPromise(state, promiser, promise) &&
    (!inReturn || canPromise(state, payer, inReturn))
  )
}

/** F31: an offer lapses when its promise can no longer be made. */
export function lapseOffers(state: State, tell: Tell): void {
  if (state.offers.length === 0) return
  endOffers(state, (offer) => !canBePromised(state, offer), 'lapsed', tell)
}

function handOver({ cash }: State, from: Seat, to: Seat, sum: number): void {
  cash[from] = at(cash, from) - sum
  cash[to] = at(cash, to) + sum
}

function giftOrOfferRefusal(state: State, seat: Seat, to: Seat): Refusal | undefined {
  if (!isRival(state, seat, to)) return 'noSuchRival'
  if (at(state.giftsAndOffers, seat) >= GIFTS_AND_OFFERS_A_PHASE) return 'tooManyOffers'
}

function sumRefusal({ cash }: State, payer: Seat, sum: number): Refusal | undefined {
  return within(sum, { min: 1, max: at(cash, payer) }) ? undefined : 'sumOutOfRange'
}

function give(
  state: State,
  seat: Seat,
  { to, sum }: MoveOf<'give'>,
  tell: Tell,
): Refusal | undefined {
  const refusal = giftOrOfferRefusal(state, seat, to) ?? sumRefusal(state, seat, sum)
  if (refusal) return refusal
  state.giftsAndOffers[seat] = at(state.giftsAndOffers, seat) + 1
  handOver(state, seat, to, sum)
  tell({ type: 'gave', seat, to, sum })
}

/** What an offer by `from` would agree, without the Split that it may be about. */
export function termsOffered(from: Seat, move: MoveOf<'offer' | 'offerExchange'>): Agreement {
  const { promise } = move
  return move.type === 'offer'
    ? { payer: move.payer, promiser: move.promiser, sum: move.sum, promise }
    : { payer: move.to, promiser: from, sum: 0, promise, inReturn: move.inReturn }
}

function makeOffer(
  state: State,
  from: Seat,
  move: MoveOf<'offer' | 'offerExchange'>,
  tell: Tell,
): Refusal | undefined {
  const terms = termsOffered(from, move)
  const { payer, promiser, sum, promise, inReturn } = terms
  if (from !== payer && from !== promiser) return 'noSuchRival'
  const to = from === payer ? promiser : payer
  const refusal =
    giftOrOfferRefusal(state, from, to) ?? (inReturn ? undefined : sumRefusal(state, payer, sum))
  if (refusal) return refusal
  if (!canBePromised(state, terms)) return 'cannotPromise'
  const shown = splitOnShow(state)
  if (shown && [promise, inReturn].some(isVotePromise)) {
    if (isAboutAnotherSplit(move, shown)) return 'splitChanged'
    if (state.stage.name === 'propose') terms.split = copyOfSplit(shown)
  }

  const pair = [from, to]
  endOffers(state, (old) => pair.includes(old.from) && pair.includes(old.to), 'replaced', tell)
  const id = at(at(state.offersBetween, from), to) + 1
  at(state.offersBetween, from)[to] = at(state.offersBetween, to)[from] = id
  state.giftsAndOffers[from] = at(state.giftsAndOffers, from) + 1
  const offer: Offer = { id, from, to, payer, promiser, sum, promise }
  if (inReturn) offer.inReturn = inReturn
  if (terms.split) offer.split = terms.split
  state.offers.push(offer)
  tell({ type: 'offered', offer: copyOfTerms(offer) }, { only: pair })
}

/** F32 */
function accept(state: State, offer: Offer, tell: Tell): Refusal | undefined {
  if (!payerHasIt(state, offer)) return 'payerIsShort'
  const { payer, promiser, sum, promise, inReturn, split } = offer
  const deal: Agreement = { payer, promiser, sum, promise }
  if (inReturn) deal.inReturn = inReturn
  if (split) deal.split = split
  state.offers = state.offers.filter((other) => other !== offer)
  handOver(state, payer, promiser, sum)
  state.deals.push(...promisesIn(deal))
  tell({ type: 'agreed', deal })
}

/** F31, F32 */
export function playDealMove(
  state: State,
  seat: Seat,
  move: DealMove,
  tell: Tell,
): Refusal | undefined {
  if (!dealsAreOpen(state)) return 'noDealsNow'
  if (move.type === 'give') return give(state, seat, move, tell)
  if (move.type === 'offer' || move.type === 'offerExchange')
    return makeOffer(state, seat, move, tell)
  const [from, to] = move.type === 'withdraw' ? [seat, move.to] : [move.from, seat]
  const offer = state.offers.find(
    (open) => open.from === from && open.to === to && open.id === move.offer,
  )
  if (!offer) return 'offerGone'
  if (move.type === 'accept') return accept(state, offer, tell)
  const because = move.type === 'decline' ? 'declined' : 'withdrawn'
  endOffers(state, (open) => open === offer, because, tell)
}
