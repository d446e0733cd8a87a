/** Accepts an open offer to the viewer if it `suits`, and else declines it. */
export function answerOffer({ offers, seat, standing }, suits) {
  const offer = offers.find(({ to }) => to === seat)
  if (!offer) return undefined
  const type = standing.accept.includes(offer.from) && suits(offer) ? 'accept' : 'decline'
  return { type, from: offer.from, offer: offer.id }
}

/** Makes each offer at most once a Chairman and phase, and only while the rules allow it. */
export class Offers {
  #made = new Set()

  /** The first of the `wanted` deals that can be offered now, as a move. The viewer pays for any exchange. */
  next({ standing, cash, deals, meeting, offers }, wanted) {
    if (standing.left === 0) return undefined
    for (const { payer, promiser, promise, sum, inReturn } of wanted) {
      const canPay = inReturn
        ? standing.promises[payer].includes(inReturn)
        : sum >= 1 && sum <= cash[payer]
      if (!canPay || !standing.promises[promiser].includes(promise)) continue
      const key = [standing.id, meeting?.chaired.length, payer, promiser, promise, inReturn].join()
      const isAgreed = deals.some(
        (deal) => deal.payer === payer && deal.promiser === promiser && deal.promise === promise,
      )
      const isOpen = offers.some(
        ({ from, to }) => [from, to].includes(payer) && [from, to].includes(promiser),
      )
      if (isAgreed || isOpen || this.#made.has(key)) continue
      this.#made.add(key)
      return inReturn
        ? { type: 'offerExchange', to: promiser, promise: inReturn, inReturn: promise }
        : { type: 'offer', payer, promiser, promise, sum }
    }
  }
}

/** Whether an offer sells the viewer this promise for at most `most` in cash. */
export const sells = ({ seat }, offer, promise, most) =>
  offer.payer === seat && offer.promise === promise && !offer.inReturn && offer.sum <= most

/** Peace from each of these rivals, at one price. */
export const peaceFrom = ({ seat }, rivals, sum) =>
  rivals.map((promiser) => ({ payer: seat, promiser, promise: 'peace', sum }))

/** The rivals whose turn comes after the viewer's in this round. */
export const movingLater = ({ turn, seat }) => turn?.order.slice(turn.order.indexOf(seat) + 1) ?? []

/** Votes for the viewer's own Split, or against one that leaves it out, from those still to vote. */
export function votesToBuy({ stage, meeting, seat, chairman, cash }, sum) {
  if (stage !== 'callVote') return []
  const cardsOf = (one) =>
    meeting.split.shares.find((share) => share.seat === one)?.cards.length ?? 0
  const isFor = seat === chairman || cardsOf(seat) === 2
  if (!isFor && cardsOf(seat) > 0) return []
  return [...cash.keys()]
    .filter((voter) => voter !== seat && voter !== chairman && (isFor || cardsOf(voter) > 0))
    .toSorted((a, b) => cardsOf(b) - cardsOf(a))
    .map((promiser) => ({ payer: seat, promiser, promise: isFor ? 'voteFor' : 'voteAgainst', sum }))
}

/** Each promise that the decision in front of the viewer will keep or break, to each rival. */
export function promisesToSell({ seat, prompt, cash, meeting, chairman }, sum) {
  const isServed = (one) =>
    one === chairman || meeting.split.shares.some((share) => share.seat === one)
  const wish = {
    propose: () => 'name',
    vote: (payer) => (isServed(payer) ? 'voteFor' : 'voteAgainst'),
    audit: () => 'noAudit',
    turn: () => 'peace',
  }[prompt?.kind]
  return [...cash.keys()]
    .filter((payer) => wish && payer !== seat)
    .map((payer) => ({
      payer,
      promiser: seat,
      promise: wish(payer),
      sum: Math.min(sum, Math.floor(cash[payer] / 3)),
    }))
}

export const hasPromised = ({ deals }, from, to, kind) =>
  deals.some(
    ({ promiser, payer, promise }) => promiser === from && payer === to && promise === kind,
  )
