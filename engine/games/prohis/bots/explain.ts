import type { Explanation } from '#engine/core/bot'
import type { Move, View } from '../schemas'
import { bribeValue } from './bargaining'
import type { Ledger } from './ledger'

/** Each character has a line for each of these. */
export const REASONS = [
  'opening',
  'counter',
  'meetsPrice',
  'nothingToHide',
  'tooDear',
  'distrust',
  'price',
  'sawIllegal',
  'caughtBefore',
  'deal',
  'noOffer',
  'tooLittle',
  'grudge',
  'betrayal',
] as const

type Said = Explanation & { reason: (typeof REASONS)[number] }

/** The reason or price that goes with a move of the bargaining. It reads no card, so it tells none. */
export function explain(move: Move, { turn, convoy }: View, ledger: Ledger): Said | undefined {
  if (!convoy?.stop) return undefined
  const { officer } = convoy.stop
  const { bargaining } = ledger
  const { offer, price } = bargaining
  switch (move.type) {
    case 'offer': {
      const sum = bribeValue(move)
      return { reason: price === 0 ? 'opening' : sum < price ? 'counter' : 'meetsPrice', sum }
    }
    case 'offerNothing':
      if (bargaining.brokenBy(officer)) return { reason: 'distrust' }
      return price > 0 ? { reason: 'tooDear', sum: price } : { reason: 'nothingToHide' }
    case 'namePrice': {
      const { newIllegal, caught } = ledger.of(turn)
      const reason = newIllegal > 0 ? 'sawIllegal' : caught > 0 ? 'caughtBefore' : 'price'
      return { reason, sum: move.price }
    }
    case 'accept':
      return { reason: 'deal', sum: offer }
    case 'inspect':
      if (bargaining.priceMet) return { reason: 'betrayal', sum: offer }
      if (bargaining.grudge(officer, turn) > 0) return { reason: 'grudge' }
      return offer > 0 ? { reason: 'tooLittle', sum: offer } : { reason: 'noOffer' }
  }
}
