import { at } from '#engine/core/at'
import type { Bot, BotSetup } from '#engine/core/bot'
import { fixedRandom, type Random } from '#engine/core/random'
import type { Searchable } from '#engine/core/searchable'
import { bestOpening } from '#engine/search/compare'
import { drawIndex, softmax } from '#engine/search/network'
import { rules } from '../rules'
import type { Event, Move, View } from '../schemas'
import type { State } from '../state'
import { breaksWord, isInsulting, leaning, refusesToDeal } from './character'
import { explain } from './explain'
import { copy, knowledgeOf } from './knowledge'
import { Memory } from './memory'
import { weigh } from './policy'
import type { Position } from './position'

/** It begins once the deck is down to `deck` cards a player. */
const ENDGAME_SEARCH = { deck: 0.5, rollouts: 120, inertia: 0.04 }

interface Manner {
  /** What the trained scores are multiplied by: above 1 it keeps closer to its best moves. */
  focus: number
  /** What it adds to the score of a kind of move. */
  likes: Partial<Record<Move['type'], number>>
  searches: boolean
}

const HARD: Manner = { focus: 1.3, likes: {}, searches: true }

/** Far looser than `hard`, and fonder than is wise of shipping, stopping convoys and dealing. */
const NORMAL: Manner = {
  focus: 0.27,
  likes: { ship: 0.5, throw: 1.5, accept: 0.7 },
  searches: false,
}

/** With the last few cards, rollouts may find a better turn than the one that it had in mind. */
function secondThought(position: Position, memory: Memory, first: Move, random: Random): Move {
  const { view, seat, ledger } = position
  if (view.convoy || view.deck > ENDGAME_SEARCH.deck * ledger.seats) return first
  const knowledge = knowledgeOf(position, memory.events)
  const others = knowledge
    .candidates()
    .flat()
    .filter((move) => JSON.stringify(move) !== JSON.stringify(first))
  const moves = [first, ...others.slice(0, 3)]
  const openings = moves.map((move) => [{ seat, move }])
  return at(moves, bestOpening({ rules, copy, seat, knowledge }, openings, ENDGAME_SEARCH, random))
}

function trainedBot({ random, temperament }: BotSetup, manner: Manner): Bot<View, Move, Event> {
  const memory = new Memory()
  return {
    observe: (event) => void memory.events.push(event),
    explain: (move, view) => explain(move, view, memory.position(view).ledger),
    decide(view) {
      const position = memory.position(view)
      if (breaksWord(position, temperament)) return { type: 'inspect' }
      if (refusesToDeal(position)) return { type: 'offerNothing' }
      const { moves, scores } = weigh(position)
      const liked = moves.map((move, index) =>
        isInsulting(position, move)
          ? -Infinity
          : manner.focus * at(scores, index) +
            (manner.likes[move.type] ?? 0) +
            leaning(position, move, temperament),
      )
      const move = at(moves, drawIndex(random, softmax(liked)))
      return manner.searches ? secondThought(position, memory, move, random) : move
    },
  }
}

export const normalBot = (setup: BotSetup): Bot<View, Move, Event> => trainedBot(setup, NORMAL)
export const hardBot = (setup: BotSetup): Bot<View, Move, Event> => trainedBot(setup, HARD)

export const searchable: Searchable<State, Move, View, Event> = {
  copy,
  knowledge: (view, events, toTheEnd) =>
    knowledgeOf(new Memory(events).position(view), events, toTheEnd),
  advise(view, events) {
    const memory = new Memory(events)
    const position = memory.position(view)
    const favourite = at(knowledgeOf(position, events).candidates().flat(), 0)
    return [secondThought(position, memory, favourite, fixedRandom())]
  },
  singleMoves: true,
}
