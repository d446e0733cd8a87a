import type { Seat } from '#engine/core/game'
import { promisesIn } from '#engine/games/family/promises'
import type { Offer } from '#engine/games/family/schemas'
import type { Words } from '#renderer/table/contract'
import { isTruce, offerOf } from '../narration/describe'
import { money, named, words } from '../words'

/** An open offer as `seat` reads it, in one or more sentences. */
export function offerWords(offer: Offer, seat: Seat | null): Words[] {
  const { from, to, payer, promise, sum } = offer
  if (seat !== from && seat !== to) return [offerOf(offer)]
  const way = to === seat ? 'incoming' : 'outgoing'
  const who = named(to === seat ? from : to)
  if (isTruce(offer)) return [words(`deals.${way}.truce`, { who })]
  const sentences = offer.inReturn
    ? [
        words(`deals.${way}.exchange`, { who }),
        ...promisesIn(offer).map((deal) =>
          words(`deals.terms.${deal.payer === seat ? 'buy' : 'sell'}.${deal.promise}`, { who }),
        ),
      ]
    : [
        words(`deals.${way}.${payer === seat ? 'buy' : 'sell'}.${promise}`, {
          who,
          sum: money(sum),
        }),
      ]
  return offer.split ? [...sentences, words('deals.voidIfChanged')] : sentences
}
