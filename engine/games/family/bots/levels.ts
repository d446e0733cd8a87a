import { EVEN_TEMPER, type BotSetup } from '#engine/core/bot'
import { fixedRandom } from '#engine/core/random'
import type { Searchable } from '#engine/core/searchable'
import type { Event, Move, View } from '../schemas'
import type { State } from '../state'
import { copy } from './beliefs/invent'
import { candidates, choose, effortAt } from './choose'
import { FamilyBot } from './family-bot'
import { EASY, HARD, NORMAL, type Manner } from './manner'
import { BotContext } from './context'
import { SeatKnowledge } from './knowledge'

export function botWith(manner: Manner): (setup: BotSetup) => FamilyBot {
  return ({ seat, seats, random, temperament }) =>
    new FamilyBot(new BotContext(manner, temperament, seat, seats, random))
}

export const easyBot = botWith(EASY)
export const normalBot = botWith(NORMAL)
export const hardBot = botWith(HARD)

/** `hard` in the view's seat, with fixed random numbers so that asking twice gives one answer. */
export function adviser({ seat, cash }: View, events: readonly Event[]): BotContext {
  const context = new BotContext(HARD, EVEN_TEMPER, seat ?? 0, cash.length, fixedRandom())
  for (const event of events) context.memory.observe(event)
  return context
}

export const searchable: Searchable<State, Move, View, Event> = {
  copy,
  knowledge(view, events, toTheEnd) {
    const context = adviser(view, events)
    const { options, halfRounds } = effortAt(context, view)
    const knowledge = new SeatKnowledge(context, view, toTheEnd ? Infinity : halfRounds)
    return {
      invent: (random) => knowledge.invent(random),
      policy: () => knowledge.policy(),
      candidates: () => candidates(knowledge, options, context.random),
    }
  },
  advise: (view, events) => choose(adviser(view, events), view),
}
