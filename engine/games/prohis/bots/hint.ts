import { at } from '#engine/core/at'
import { fixedRandom } from '#engine/core/random'
import { rollOut } from '#engine/search/rollout'
import { IN_HAND, size, TURNS_OVER, type Card, type Controller } from '../cards'
import { rules } from '../rules'
import type { Event, Move, View } from '../schemas'
import { bribeValue } from './bargaining'
import { cargoOf } from './cargo'
import { knowledgeOf } from './knowledge'
import { searchable } from './levels'
import { Memory } from './memory'
import { endRisk, type Position } from './position'
import { suspect } from './suspicion'

/** Why a move is good. Sums are in $k, and chances are whole percentages. */
export type Reason =
  | { code: 'takeCard'; card: Card }
  /** `risk`: the card is illegal. */
  | { code: 'drawBlind'; risk: number }
  | { code: 'shipClean' | 'smuggle' | 'smuggleWithInformant'; value: number; stopChance: number }
  /** The game may end first, and illegal goods left in hand would cost `penalty`. */
  | { code: 'lastChance'; value: number; penalty: number }
  /** From here on, `chance` is that of a seizure. */
  | { code: 'suspicious'; controller: Controller; chance: number; value: number }
  | { code: 'notWorthTheRisk' | 'bribeTooDear'; chance: number }
  | { code: 'cheaperThanSeizure'; bribe: number; chance: number; value: number }
  | { code: 'ridOfIllegal' | 'goodBribe' | 'bait'; bribe: number }
  | { code: 'askForMore'; price: number }
  | { code: 'enoughCards' | 'nothingToGain' | 'noController' | 'nothingToFear' }
  | { code: 'noDeal' | 'anyCard' }

export interface Advice {
  move: Move
  reason: Reason
}

const CHECKPOINTS = 100

const percent = (chance: number): number => Math.round(100 * chance)

/** How often a convoy is stopped, at so many checkpoints with invented hands. */
function stopChance(position: Position, events: readonly Event[], move: Move): number {
  const knowledge = knowledgeOf(position, events)
  const random = fixedRandom()
  let stops = 0
  for (let left = CHECKPOINTS; left > 0; left--) {
    const state = knowledge.invent(random)
    const policy = knowledge.policy()
    const next: typeof policy.next = (...now) =>
      state.phase.name === 'checkpoint' ? policy.next(...now) : undefined
    rollOut(rules, state, [{ seat: position.seat, move }], { ...policy, next }, random)
    if (state.phase.name === 'offer') stops++
  }
  return percent(stops / CHECKPOINTS)
}

function reasonFor(position: Position, events: readonly Event[], move: Move): Reason {
  const { view, seat, hand, ledger } = position
  switch (move.type) {
    case 'draw': {
      const card = move.from === 'deck' ? null : view.display[move.from]
      if (card) return { code: 'takeCard', card }
      return { code: 'drawBlind', risk: percent(ledger.unseen.illegal / size(ledger.unseen)) }
    }
    case 'ship': {
      const { value, pile, informants } = cargoOf(move.cards)
      if (pile.illegal > 0 && endRisk(view, seat) > 0.25) {
        return { code: 'lastChance', value, penalty: -IN_HAND.illegal * hand.illegal }
      }
      const smuggling = informants > 0 ? 'smuggleWithInformant' : 'smuggle'
      const code = pile.illegal > 0 ? smuggling : 'shipClean'
      return { code, value, stopChance: stopChance(position, events, move) }
    }
    case 'throw': {
      const { controller } = move
      const { seized, haul } = suspect(position)
      const chance = at(seized, TURNS_OVER[controller])
      const value = Math.round(at(haul, TURNS_OVER[controller]) / chance)
      return { code: 'suspicious', controller, chance: percent(chance), value }
    }
    case 'wave': {
      const best = view.prompt?.kind === 'checkpoint' ? view.prompt.controllers.at(-1) : undefined
      if (!best) return { code: 'noController' }
      return {
        code: 'notWorthTheRisk',
        chance: percent(at(suspect(position).seized, TURNS_OVER[best])),
      }
    }
    case 'offer':
    case 'offerNothing': {
      const { value, seized } = cargoOf(view.convoy?.cards ?? [])
      const chance = percent(at(seized, TURNS_OVER[view.convoy?.stop?.controller ?? 'inspector']))
      if (move.type === 'offerNothing') {
        return chance > 0 ? { code: 'bribeTooDear', chance } : { code: 'nothingToFear' }
      }
      const bribe = bribeValue(move)
      if (move.hand.includes('illegal')) return { code: 'ridOfIllegal', bribe }
      return chance > 0
        ? { code: 'cheaperThanSeizure', bribe, chance, value }
        : { code: 'bait', bribe }
    }
    case 'accept':
      return { code: 'goodBribe', bribe: ledger.bargaining.offer }
    case 'namePrice':
      return { code: 'askForMore', price: move.price }
    default:
      return { code: PLAIN_REASONS[move.type] }
  }
}

const PLAIN_REASONS = {
  stopDrawing: 'enoughCards',
  pass: 'nothingToGain',
  inspect: 'noDeal',
  turnOver: 'anyCard',
} as const

/** What `hard` likes best, and why. `events` are all that the asked seat has seen. */
export function hint(view: View, events: readonly Event[]): Advice {
  const move = at(searchable.advise(view, events), 0)
  return { move, reason: reasonFor(new Memory(events).position(view), events, move) }
}
