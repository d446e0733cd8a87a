import type { Seat } from '#engine/core/game'
import type { Card } from '#engine/games/prohis/cards'
import type { Event } from '#engine/games/prohis/schemas'
import { bribeWorth } from '../words'

// What anyone at a real table would remember, read from the log.

/** The cards that a seat has drawn since its last convoy left the road. Null for one drawn blind. */
export function drawnLately(events: readonly Event[], seat: Seat): (Card | null)[] {
  const since = events.findLastIndex(
    (event) => 'size' in event && event.type !== 'shipped' && event.shipper === seat,
  )
  return events.slice(since + 1).flatMap((event) => {
    if (event.type === 'took' && event.seat === seat) return event.card
    return event.type === 'drewBlind' && event.seat === seat ? null : []
  })
}

export interface Refusal {
  /** What the refused offer was worth: 0 if there was none. */
  refused: number
  price: number
}

/** The last price that the officer has named for the convoy on the road. */
export function lastRefusal(events: readonly Event[]): Refusal | null {
  const at = events.findLastIndex(({ type }) => type === 'namedPrice' || type === 'shipped')
  const [offer, answer] = [events[at - 1], events[at]]
  if (answer?.type !== 'namedPrice' || offer?.type !== 'offered') return null
  return { refused: offer.bribe ? bribeWorth(offer.bribe) : 0, price: answer.price }
}
