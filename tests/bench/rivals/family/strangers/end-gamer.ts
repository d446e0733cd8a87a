import { answerOffer, movingLater, Offers, peaceFrom, sells } from '../shared/offers'
import { player } from '../shared/player'

const PEACE_PRICE = 8

/** By the rounds still to come. The last Action phase that counts is in the last round but one. */
const ENDGAME = {
  2: { vote: 1.5, chair: 30 },
  1: { chair: 60, nerve: 0.4, spite: 1.2, auditor: 4, liquidator: 10, keepsItsWord: false },
}

/**
 * Lies low: it collects cards, picks no quarrel for its own sake, and leaves the chair to others.
 * Then it gathers votes, stakes all on the last chair that counts, and falls on the leader.
 */
export default player({
  stance: ({ round, rounds }) => ENDGAME[rounds - round] ?? { spite: 0.4, chair: 22 },
  dealer() {
    const offers = new Offers()
    return (view) => {
      const left = view.rounds - view.round
      const feared = left >= 1 && left <= 4 ? movingLater(view) : []
      const suits = (offer) =>
        (feared.includes(offer.promiser) && sells(view, offer, 'peace', 1.5 * PEACE_PRICE)) ||
        (left === 1 && offer.promiser === view.seat && !offer.inReturn)
      return answerOffer(view, suits) ?? offers.next(view, peaceFrom(view, feared, PEACE_PRICE))
    }
  },
})
