import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { clockwise, PROMISES, type PromiseKind } from '#engine/games/family/board'
import type { Move, Offer, Standing, View } from '#engine/games/family/schemas'

/** `buy` is the rival's promise, and `sell` the viewer's own. */
type Subject = { side: 'buy' | 'sell'; promise: PromiseKind } | { side: 'truce' } | { side: 'gift' }

/** What a deal is about, and with whom. Only its price is still open. */
export type Topic = Subject & { rival: Seat }

const SUBJECTS: Subject[] = [
  ...PROMISES.filter((promise) => promise !== 'peace').flatMap((promise) =>
    (['buy', 'sell'] as const).map((side) => ({ side, promise })),
  ),
  { side: 'truce' },
  { side: 'buy', promise: 'peace' },
  { side: 'sell', promise: 'peace' },
  { side: 'gift' },
]

/** As in `buy.voteFor`. Its label is the message of that name under `deals.topic`. */
export function keyOf(subject: Subject): string {
  return 'promise' in subject ? `${subject.side}.${subject.promise}` : subject.side
}

export function isPossible({ promises }: Standing, seat: Seat, topic: Topic): boolean {
  if (topic.side === 'gift') return true
  if (topic.side === 'truce') {
    return [seat, topic.rival].every((party) => at(promises, party).includes('peace'))
  }
  return at(promises, topic.side === 'buy' ? topic.rival : seat).includes(topic.promise)
}

export function rivalsOf({ seat, cash }: View): Seat[] {
  return clockwise(seat ?? 0, cash.length).slice(1)
}

/** A row for each subject, with a cell for each rival: null where there can be no such deal. */
export function topicRows(
  standing: Standing,
  seat: Seat,
  rivals: readonly Seat[],
): { key: string; topics: (Topic | null)[] }[] {
  return SUBJECTS.map((subject) => ({
    key: keyOf(subject),
    topics: rivals
      .map((rival) => ({ ...subject, rival }))
      .map((topic) => (isPossible(standing, seat, topic) ? topic : null)),
  })).filter(({ topics }) => topics.some(Boolean))
}

/** Where a counter-offer starts from. */
export function topicOf({ from, promiser, promise }: Offer): Topic {
  return { rival: from, side: promiser === from ? 'buy' : 'sell', promise }
}

export function payerOf({ side, rival }: Topic, seat: Seat): Seat {
  return side === 'sell' ? rival : seat
}

const ROUND_SUMS = [1, 2, 3, 4, 5, 10, 15, 20, 30, 50]
const OFFERED_SUMS = 6

/** The sums that people name. They rise with the payer's cash, to about half of it. */
export function likelySums(cash: number): number[] {
  const affordable = ROUND_SUMS.filter((sum) => sum <= cash)
  const modest = affordable.filter((sum, index) => index < OFFERED_SUMS || sum <= cash / 2)
  if (modest.length <= OFFERED_SUMS) return modest
  return modest.filter((sum) => sum !== 4).slice(-OFFERED_SUMS)
}

/** A move names the Split in view, so that it is refused if another has taken its place. */
function splitSeen({ meeting }: View): Pick<Offer, 'split'> {
  return meeting?.split ? { split: meeting.split } : {}
}

export function forCash(view: View, topic: Exclude<Topic, { side: 'truce' }>, sum: number): Move {
  if (topic.side === 'gift') return { type: 'give', to: topic.rival, sum }
  const seat = view.seat ?? 0
  const [payer, promiser] = topic.side === 'buy' ? [seat, topic.rival] : [topic.rival, seat]
  return { type: 'offer', payer, promiser, sum, promise: topic.promise, ...splitSeen(view) }
}

/** The promises that could be the price, each under the key of its own subject. */
export function forPromises(view: View, topic: Topic): { key: string; move: Move }[] {
  if (!view.standing || !('promise' in topic)) return []
  const buying = topic.side === 'buy'
  return at(view.standing.promises, payerOf(topic, view.seat ?? 0)).map((price) => {
    const [promise, inReturn] = buying ? [price, topic.promise] : [topic.promise, price]
    return {
      key: keyOf({ side: buying ? 'sell' : 'buy', promise: price }),
      move: { type: 'offerExchange', to: topic.rival, promise, inReturn, ...splitSeen(view) },
    }
  })
}
