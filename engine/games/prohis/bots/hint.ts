import { EVEN_TEMPER } from '#engine/core/bot'
import type { Event, View } from '../schemas'
import type { Advice } from './advice'
import { best } from './chance'
import { positionOf } from './judgement'
import { Ledger } from './ledger'
import { weigh } from './normal'

export type { Advice, Reason } from './advice'

/** What `normal` likes best, and why. `events` are all that the asked seat has seen. */
export function hint(view: View, events: readonly Event[]): Advice {
  const ledger = new Ledger(view.seat ?? 0, view.handSizes.length, view.lesson)
  for (const event of events) ledger.observe(event)
  const { move, reason } = best(weigh(positionOf(view, ledger, EVEN_TEMPER)))
  return { move, reason }
}
