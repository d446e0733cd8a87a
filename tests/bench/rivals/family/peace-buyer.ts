import { rivalsOf } from './shared/ledger'
import { answerOffer, movingLater, Offers, peaceFrom, sells } from './shared/offers'
import { player } from './shared/player'

/**
 * Buys peace from its rivals each round, promises none, and attacks them.
 *
 * - `price`: what it offers each, in $M. `most`: the dearest counter-offer that it takes.
 * - `firstRound`: when it begins.
 * - `fromEveryone`: if false, it pays only those who move after it.
 * - `spite`: what it is worth that the rivals lose $1M between them.
 */
export function peaceBuyer({
  price = 5,
  most = 8,
  firstRound = 1,
  fromEveryone = true,
  spite = 1,
} = {}) {
  return player({
    stance: () => ({ spite }),
    dealer() {
      const offers = new Offers()
      return (view) => {
        const isTime = view.turn && view.round >= firstRound
        const rivals = !isTime ? [] : fromEveryone ? rivalsOf(view) : movingLater(view)
        const suits = (offer) =>
          rivals.includes(offer.promiser) && sells(view, offer, 'peace', most)
        return answerOffer(view, suits) ?? offers.next(view, peaceFrom(view, rivals, price))
      }
    },
  })
}

export default peaceBuyer()
