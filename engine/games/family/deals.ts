import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { possiblePromises } from './promises'
import type { EventOf, Move, MoveOf, Offer, Standing } from './schemas'
import { isRival, PHASE_OF, within, type Refusal, type State, type Tell } from './state'

export const APPROACHES_A_PHASE = 12

const DEALING = ['give', 'offer', 'accept', 'decline', 'withdraw'] as const
type Dealing = MoveOf<(typeof DEALING)[number]>

export function isDealing(move: Move): move is Dealing {
  return DEALING.some((type) => type === move.type)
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
    left: APPROACHES_A_PHASE - at(state.approaches, seat),
    promises: everySeat(state.cash.length).map((promiser) => possiblePromises(state, promiser)),
    accept: state.offers
      .filter((offer) => offer.to === seat && payerHasIt(state, offer))
      .map(({ from }) => from),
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
  state.approaches.fill(0)
  state.phases++
}

/** F31: an offer lapses when its promise can no longer be made. */
export function lapseOffers(state: State, tell: Tell): void {
  const isStale = ({ promiser, promise }: Offer): boolean =>
    !possiblePromises(state, promiser).includes(promise)
  endOffers(state, isStale, 'lapsed', tell)
}

function handOver({ cash }: State, from: Seat, to: Seat, sum: number): void {
  cash[from] = at(cash, from) - sum
  cash[to] = at(cash, to) + sum
}

function approachRefusal(
  state: State,
  seat: Seat,
  to: Seat,
  payer: Seat,
  sum: number,
): Refusal | undefined {
  if (!isRival(state, seat, to)) return 'noSuchRival'
  if (at(state.approaches, seat) >= APPROACHES_A_PHASE) return 'tooManyOffers'
  if (!within(sum, { min: 1, max: at(state.cash, payer) })) return 'sumOutOfRange'
}

function give(
  state: State,
  seat: Seat,
  { to, sum }: MoveOf<'give'>,
  tell: Tell,
): Refusal | undefined {
  const refusal = approachRefusal(state, seat, to, seat, sum)
  if (refusal) return refusal
  state.approaches[seat] = at(state.approaches, seat) + 1
  handOver(state, seat, to, sum)
  tell({ type: 'gave', seat, to, sum })
}

function makeOffer(
  state: State,
  from: Seat,
  move: MoveOf<'offer'>,
  tell: Tell,
): Refusal | undefined {
  const { payer, promiser, sum, promise } = move
  if (from !== payer && from !== promiser) return 'noSuchRival'
  const to = from === payer ? promiser : payer
  const refusal = approachRefusal(state, from, to, payer, sum)
  if (refusal) return refusal
  if (!possiblePromises(state, promiser).includes(promise)) return 'cannotPromise'

  const pair = [from, to]
  endOffers(state, (old) => pair.includes(old.from) && pair.includes(old.to), 'replaced', tell)
  const id = at(at(state.offersBetween, from), to) + 1
  at(state.offersBetween, from)[to] = at(state.offersBetween, to)[from] = id
  state.approaches[from] = at(state.approaches, from) + 1
  const offer = { id, from, to, payer, promiser, sum, promise }
  state.offers.push(offer)
  tell({ type: 'offered', offer: { ...offer } }, { only: pair })
}

/** F32 */
function accept(state: State, offer: Offer, tell: Tell): Refusal | undefined {
  if (!payerHasIt(state, offer)) return 'payerIsShort'
  const { payer, promiser, sum, promise } = offer
  state.offers = state.offers.filter((other) => other !== offer)
  handOver(state, payer, promiser, sum)
  state.deals.push({ payer, promiser, sum, promise })
  tell({ type: 'agreed', deal: { payer, promiser, sum, promise } })
}

/** F31, F32 */
export function deal(state: State, seat: Seat, move: Dealing, tell: Tell): Refusal | undefined {
  if (!dealsAreOpen(state)) return 'noDealsNow'
  if (move.type === 'give') return give(state, seat, move, tell)
  if (move.type === 'offer') return makeOffer(state, seat, move, tell)
  const [from, to] = move.type === 'withdraw' ? [seat, move.to] : [move.from, seat]
  const offer = state.offers.find(
    (open) => open.from === from && open.to === to && open.id === move.offer,
  )
  if (!offer) return 'offerGone'
  if (move.type === 'accept') return accept(state, offer, tell)
  const because = move.type === 'decline' ? 'declined' : 'withdrawn'
  endOffers(state, (open) => open === offer, because, tell)
}
