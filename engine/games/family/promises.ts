import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { isIn, PROMISES, type PromiseKind } from './board'
import type { Agreement, Deal, Move, Prompt, Split, View } from './schemas'
import { copyOfSplit, isSameSplit } from './split'
import type { State, Tell } from './state'

/** F33: only a seat that has the decision still ahead can promise it. */
export function canPromise(state: State, seat: Seat, promise: PromiseKind): boolean {
  const { stage } = state
  switch (promise) {
    case 'name':
      return stage.name === 'propose' && seat === state.chairman
    case 'voteFor':
    case 'voteAgainst':
      return (
        'votes' in stage &&
        stage.split !== null &&
        !stage.votes.some((vote) => vote.seat === seat) &&
        isIn(state.pieces, seat, 'committee')
      )
    case 'noAudit':
      return 'votes' in stage && state.hirelings.auditor?.employer === seat
    case 'peace':
      return stage.name !== 'turn' || stage.order.indexOf(seat) >= stage.order.indexOf(stage.seat)
  }
}

export function possiblePromises(state: State, seat: Seat): PromiseKind[] {
  return PROMISES.filter((promise) => canPromise(state, seat, promise))
}

export function isVotePromise(promise: PromiseKind | undefined): boolean {
  return promise === 'voteFor' || promise === 'voteAgainst'
}

/** F31, F34: the one or two promises that an agreement makes. Each is judged on its own. */
export function promisesIn({ payer, promiser, sum, promise, inReturn, split }: Agreement): Deal[] {
  const deals = [{ payer, promiser, sum, promise }]
  if (inReturn) deals.push({ payer: promiser, promiser: payer, sum, promise: inReturn })
  return deals.map((deal) =>
    split && isVotePromise(deal.promise) ? { ...deal, split: copyOfSplit(split) } : deal,
  )
}

export function copyOfTerms<Terms extends Deal>(terms: Terms): Terms {
  return terms.split ? { ...terms, split: copyOfSplit(terms.split) } : { ...terms }
}

/** Whether a promise to vote was made about a floated Split other than this one. */
export function isAboutAnotherSplit(
  { split }: Pick<Deal, 'split'>,
  shown: Pick<Split, 'shares'> | null,
): boolean {
  return split !== undefined && !isSameSplit(split, shown)
}

/** F33: such promises are neither kept nor broken. */
export function voidVotePromises(state: State, proposed: Split, tell: Tell): void {
  if (state.deals.length === 0) return
  state.deals = state.deals.filter((deal) => {
    if (!isAboutAnotherSplit(deal, proposed)) return true
    tell({ type: 'voided', deal })
    return false
  })
}

/** F34: whether the promiser's move keeps the promise, or undefined if it leaves it open. */
function keeps({ promise, payer }: Deal, move: Move): boolean | undefined {
  switch (promise) {
    case 'name':
      return move.type === 'propose' ? move.shares.some(({ seat }) => seat === payer) : undefined
    case 'voteFor':
    case 'voteAgainst':
      if (move.type === 'vote') return (move.side === 'for') === (promise === 'voteFor')
      return move.type === 'abstain' ? false : undefined
    case 'noAudit':
      if (move.type === 'sendAuditor') return move.victim !== payer
      return move.type === 'holdAuditor' ? true : undefined
    case 'peace':
      if (move.type === 'attack' && move.rival === payer) return false
      if (move.type === 'liquidate' && move.victim === payer) return false
      return move.type === 'endTurn' ? true : undefined
  }
}

export function judge(state: State, seat: Seat, move: Move, tell: Tell): void {
  if (state.deals.length === 0) return
  state.deals = state.deals.filter((deal) => {
    const kept = deal.promiser === seat ? keeps(deal, move) : undefined
    if (kept === undefined) return true
    at(state.records, seat)[kept ? 'kept' : 'broken']++
    tell({ type: 'judged', deal, kept })
    return false
  })
}

/** The prompt at which each promise is kept or broken. */
export const DECIDED_AT: Record<PromiseKind, Prompt['kind']> = {
  name: 'propose',
  voteFor: 'vote',
  voteAgainst: 'vote',
  noAudit: 'audit',
  peace: 'turn',
}

/** The viewer's open promises that concern the decision in front of them. */
export function dealsAtStake({ deals, seat, prompt }: View): Deal[] {
  return deals.filter((deal) => deal.promiser === seat && DECIDED_AT[deal.promise] === prompt?.kind)
}

export function dealsBrokenBy({ deals, seat }: View, move: Move): Deal[] {
  return deals.filter((deal) => deal.promiser === seat && keeps(deal, move) === false)
}
