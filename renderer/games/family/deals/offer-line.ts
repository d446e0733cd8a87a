import { OFFER_REASONS } from '#engine/games/family/reasons'
import type { Offer } from '#engine/games/family/schemas'
import type { ChatLine, Explained } from '#engine/protocol/host-messages'

export function goesWithOffer(reason: string): boolean {
  return OFFER_REASONS.some((other) => other === reason)
}

/** What a bot whispered as it made this offer. The line comes just after it, so an older one must not pass. */
export function lineWith(offer: Offer, chat: readonly ChatLine[]): Explained | undefined {
  const line = chat
    .flatMap(({ from, words }) => (from.seat === offer.from && 'reason' in words ? words : []))
    .findLast(({ reason }) => goesWithOffer(reason))
  return (line?.sum ?? 0) === offer.sum ? line : undefined
}
