import { answerOffer, movingLater, Offers, peaceFrom, sells, votesToBuy } from '../shared/offers'
import { player } from '../shared/player'

const HOARD = 45
const VOTE_PRICE = 3
const PEACE_PRICE = 5

/**
 * Lives for the chair. It holds the areas with votes, outbids for the Auditor and keeps him, and
 * hoards whenever he cannot be sent against it. The hoard buys the votes that its Splits need.
 * Out of the chair, it pays those who move later to leave it the areas that will win it back.
 */
export default player({
  stance({ seat, round, rounds, turn, hirelings }) {
    const isSafe = turn?.order.at(-1) === seat && (hirelings.auditor?.employer ?? seat) === seat
    const isEnding = round >= rounds - 1
    return {
      chair: 42,
      vote: 0.9,
      auditor: 1,
      audit: isEnding ? 5 : 10,
      reserve: isSafe ? HOARD : 0,
    }
  },
  dealer({ seat }) {
    const offers = new Offers()
    return (view) => {
      const inChair = view.chairman === seat
      const feared = view.round < view.rounds ? movingLater(view) : []
      const allies = view.meeting?.split?.shares.map((share) => share.seat) ?? []
      const wanted = votesToBuy(view, VOTE_PRICE).filter(({ promiser }) =>
        allies.includes(promiser),
      )
      const suits = (offer) =>
        inChair
          ? sells(view, offer, 'voteFor', 2 * VOTE_PRICE)
          : feared.includes(offer.from) && sells(view, offer, 'peace', 2 * PEACE_PRICE)
      return (
        answerOffer(view, suits) ??
        offers.next(view, inChair ? wanted : peaceFrom(view, feared, PEACE_PRICE))
      )
    }
  },
})
