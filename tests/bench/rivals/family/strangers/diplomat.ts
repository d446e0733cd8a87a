import { answerOffer, movingLater, Offers, peaceFrom, sells } from '../shared/offers'
import { player } from '../shared/player'

/** The parts of its Rackets' value that it offers a rival for peace, and pays at most. */
const [OFFERED, MOST] = [0.1, 0.25]

/**
 * Never fights on two fronts. With each rival who moves after it, it seeks a truce, or else buys
 * peace at a price that follows what it has to lose. It keeps its word, and drops whoever does not.
 */
export default player({
  stance: () => ({ chair: 25 }),
  dealer({ seat }, ledger) {
    const offers = new Offers()
    return (view) => {
      const feared = movingLater(view).filter((rival) => view.records[rival].broken === 0)
      if (feared.length === 0) return answerOffer(view, () => false)
      const atRisk = ledger.rackets(view, seat).reduce((sum, value) => sum + value, 20)
      const cash = peaceFrom(view, feared, Math.round(OFFERED * atRisk))
      const truces = cash.map((deal) => ({ ...deal, inReturn: 'peace' }))
      const suits = (offer) =>
        feared.includes(offer.from) &&
        (sells(view, offer, 'peace', MOST * atRisk) ||
          (offer.promise === 'peace' && offer.inReturn === 'peace'))
      return answerOffer(view, suits) ?? offers.next(view, [...truces, ...cash])
    }
  },
})
