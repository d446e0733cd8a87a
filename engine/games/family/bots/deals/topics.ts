import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import type { PromiseKind } from '../../board'
import type { TalkReason } from '../../reasons'
import type { Agreement, Move, View } from '../../schemas'

/** The promises that are worth raising just before each decision. */
const DUE: Partial<Record<View['stage'], PromiseKind[]>> = {
  propose: ['name', 'voteFor', 'voteAgainst'],
  callVote: ['voteFor', 'voteAgainst'],
  audit: ['noAudit'],
  turn: ['peace'],
}

const LINES: Record<PromiseKind, { sell: TalkReason; buy: TalkReason }> = {
  name: { sell: 'sellName', buy: 'buyName' },
  voteFor: { sell: 'sellVote', buy: 'buyVote' },
  voteAgainst: { sell: 'sellVote', buy: 'buyVote' },
  noAudit: { sell: 'sellNoAudit', buy: 'buyNoAudit' },
  peace: { sell: 'sellPeace', buy: 'buyPeace' },
}

export function isTimeToDeal({ stage, turn, standing }: View): boolean {
  return !!DUE[stage] && !!standing?.left && (!turn || turn.step === 'lieutenants')
}

/** What a seat and a rival could agree now, with no sum yet. To sell peace or mercy is to threaten. */
export function topicsWith(view: View, seat: Seat, rival: Seat): Agreement[] {
  const { stage, standing, turn, chairman, meeting } = view
  const can = (promiser: Seat, promise: PromiseKind): boolean =>
    at(standing?.promises ?? [], promiser).includes(promise)
  const split = (stage === 'propose' && meeting?.split) || undefined
  const topics: Agreement[] = []
  for (const [payer, promiser] of [
    [seat, rival],
    [rival, seat],
  ] as const) {
    for (const promise of DUE[stage] ?? []) {
      const isPointless =
        (promise === 'peace' && promiser !== turn?.seat) ||
        (promise === 'voteFor' && payer !== chairman) ||
        (promise === 'voteAgainst' && (payer === chairman || promiser === chairman))
      if (can(promiser, promise) && !isPointless)
        topics.push({ payer, promiser, promise, sum: 0, split })
    }
  }
  const [promise, inReturn] = turn ? (['peace', 'peace'] as const) : (['name', 'voteFor'] as const)
  if (view.prompt && can(seat, promise) && can(rival, inReturn)) {
    topics.push({ payer: rival, promiser: seat, promise, inReturn, sum: 0, split })
  }
  return topics
}

/** The move that offers these terms, and the line that goes with it. */
export function offerOf(seat: Seat, terms: Agreement): { move: Move; reason: TalkReason } {
  const { payer, promiser, promise, inReturn, sum } = terms
  if (inReturn) {
    const reason = promise === 'peace' ? 'truce' : 'nameForVote'
    return { move: { type: 'offerExchange', to: payer, promise, inReturn }, reason }
  }
  const reason = LINES[promise][promiser === seat ? 'sell' : 'buy']
  return { move: { type: 'offer', payer, promiser, promise, sum }, reason }
}
