import { EVEN_TEMPER, type BotSetup } from '#engine/core/bot'
import { seededRandom } from '#engine/core/random'
import type { Searchable } from '#engine/core/searchable'
import type { Event, Move, View } from '../schemas'
import type { State } from '../state'
import { copy } from './beliefs/invent'
import { candidates, choose, effortAt } from './choose'
import { FamilyBot } from './family-bot'
import { EASY, HARD, NORMAL, type Manner } from './manner'
import { Mind, Outlook } from './outlook'

export function botWith(manner: Manner): (setup: BotSetup) => FamilyBot {
  return ({ seat, seats, random, temperament }) =>
    new FamilyBot(new Mind(manner, temperament, seat, seats, random))
}

export const easyBot = botWith(EASY)
export const normalBot = botWith(NORMAL)
export const hardBot = botWith(HARD)

/** `hard` in the view's seat, with fixed random numbers so that asking twice gives one answer. */
export function adviser({ seat, cash }: View, events: readonly Event[]): Mind {
  const mind = new Mind(HARD, EVEN_TEMPER, seat ?? 0, cash.length, seededRandom('0'.repeat(64)))
  for (const event of events) mind.memory.observe(event)
  return mind
}

export const searchable: Searchable<State, Move, View, Event> = {
  copy,
  knowledge(view, events) {
    const mind = adviser(view, events)
    const { options, halfRounds } = effortAt(mind, view)
    const outlook = new Outlook(mind, view, halfRounds)
    return {
      invent: (random) => outlook.invent(random),
      policy: () => outlook.policy(),
      candidates: () => candidates(outlook, options, mind.random),
    }
  },
  advise: (view, events) => choose(adviser(view, events), view),
}
