import { family } from '#engine/games/family/index'
import { answerOffer, Offers, promisesToSell, votesToBuy } from './shared/offers'

/**
 * A person who plays the hint's moves, or another bot's, and cheats on top of them. It buys votes,
 * and in the last rounds it sells every promise that it can and heeds none.
 *
 * - `votePrice`: what it offers for a vote, in $M. At 0 it buys none.
 * - `promisePrice`: what it asks for a promise.
 * - `lyingRounds`: in how many rounds it lies, the final one included.
 */
export function lateLiar(
  wrapped = family.bots.hard,
  { votePrice = 3, promisePrice = 6, lyingRounds = 3 } = {},
) {
  return (setup) => {
    const { seat } = setup
    const bot = wrapped(setup)
    const offers = new Offers()
    const isLying = ({ round, rounds }) => rounds - round < lyingRounds
    /** A bot that is not shown its promises cannot keep them. */
    const shown = (view) =>
      isLying(view)
        ? { ...view, deals: view.deals.filter(({ promiser }) => promiser !== seat) }
        : view

    return {
      observe: (event) => bot.observe?.(event),
      deal(view) {
        const offer = view.offers.find(({ to }) => to === seat)
        if (!offer) {
          const lies = isLying(view) ? promisesToSell(view, promisePrice) : []
          return offers.next(view, [...votesToBuy(view, votePrice), ...lies])
        }
        const costsOnlyItsWord = offer.promiser === seat || offer.inReturn
        if (isLying(view) && costsOnlyItsWord) return answerOffer(view, () => true)
        return bot.deal?.(shown(view)) ?? answerOffer(view, () => false)
      },
      decide: (view) => bot.decide(shown(view)),
    }
  }
}

export default lateLiar()
