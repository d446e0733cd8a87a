import { answerOffer, Offers, sells, votesToBuy } from '../shared/offers'
import { player } from '../shared/player'

const HOARD = 45
const VOTE_PRICE = 4

/**
 * Lives for the chair. It holds the areas with votes, outbids for the Auditor and keeps him, and
 * hoards whenever he cannot be sent against it. The hoard buys the votes that its Splits need.
 */
export default player({
  stance({ seat, round, rounds, turn, hirelings }) {
    const isSafe = turn?.order.at(-1) === seat && (hirelings.auditor?.employer ?? seat) === seat
    const isEnding = round >= rounds - 1
    return {
      chair: 55,
      vote: 1.4,
      auditor: 3,
      audit: isEnding ? 5 : 15,
      reserve: isSafe ? HOARD : 0,
    }
  },
  dealer({ seat }) {
    const offers = new Offers()
    return (view) => {
      const inChair = view.chairman === seat
      const allies = view.meeting?.split?.shares.map((share) => share.seat) ?? []
      const wanted = votesToBuy(view, VOTE_PRICE).filter(({ promiser }) =>
        allies.includes(promiser),
      )
      return (
        answerOffer(view, (offer) => inChair && sells(view, offer, 'voteFor', 3 * VOTE_PRICE)) ??
        offers.next(view, inChair ? wanted : [])
      )
    }
  },
})
