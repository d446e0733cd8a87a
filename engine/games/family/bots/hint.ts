import { EVEN_TEMPER } from '#engine/core/bot'
import type { Event, View } from '../schemas'
import type { Advice } from './advice'
import { normalBot } from './normal'

export type { Advice, Reason } from './advice'

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2

/** What `normal` would do, and why. `events` are all that the asked seat has seen. */
export function hint(view: View, events: readonly Event[]): Advice {
  // Evenly spread numbers in place of random ones, so that asking twice gives the same hint.
  let last = 0
  const random = (): number => (last = (last + GOLDEN_RATIO) % 1)
  const seat = view.seat ?? 0
  const bot = normalBot({ seat, seats: view.cash.length, random, temperament: EVEN_TEMPER })
  for (const event of events) bot.observe(event)
  return bot.advise(view)
}
