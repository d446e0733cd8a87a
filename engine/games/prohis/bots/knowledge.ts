import { at } from '#engine/core/at'
import { winners, type Seat } from '#engine/core/game'
import type { Random } from '#engine/core/random'
import type { Knowledge, Policy } from '#engine/core/searchable'
import { drawIndex, scores, softmax } from '#engine/search/network'
import { rules } from '../rules'
import type { Event, Move } from '../schemas'
import type { State } from '../state'
import { invent } from './invent'
import type { Ledger } from './ledger'
import { weigh } from './policy'
import { positionOf, type Networks, type Position } from './position'
import { prospectsQuestion } from './prospects'

const CANDIDATES = 4
/** A move that scores this far below the best is not worth a rollout. */
const HOPELESS = 5

/** From here a rollout plays to the end. Before, it plays two rounds and asks who is ahead. */
function isEndgame(deck: number, seats: number): boolean {
  return deck <= 2.5 * seats
}

export function copy(state: State): State {
  const { phase } = state
  return {
    ...state,
    stream: { ...state.stream },
    deck: [...state.deck],
    display: [...state.display],
    players: state.players.map(({ hand, warehouse }) => ({
      hand: { ...hand },
      warehouse: { ...warehouse },
    })),
    phase:
      phase.name === 'checkpoint'
        ? { ...phase, choices: [...phase.choices] }
        : { ...phase, ...('faceUp' in phase && { faceUp: [...phase.faceUp] }) },
  }
}

/** A seat of an invented game plays the trained mix, from its own view of that game. */
function moveOf(
  state: State,
  seat: Seat,
  ledger: Ledger,
  networks: Networks,
  random: Random,
): Move {
  const { moves, scores } = weigh(positionOf(rules.view(state, seat), ledger, networks))
  return at(moves, drawIndex(random, softmax(scores)))
}

function policyOf(
  { ledger: known, networks, seat: searcher }: Position,
  toTheEnd: boolean,
): Policy<State, Move, Event> {
  const ledger = known.copy()
  let ownTurns = 0
  return {
    observe: (event) => ledger.observe(event),
    next(state, random) {
      if (state.phase.name === 'turn' && state.turn === searcher) ownTurns++
      const playsOn = toTheEnd || ownTurns <= 1 || isEndgame(state.deck.length, ledger.seats)
      if (!playsOn) return undefined
      const seat = at(rules.awaited(state), 0)
      return { seat, move: moveOf(state, seat, ledger, networks, random) }
    },
    prospects(state) {
      const result = rules.result(state)
      if (!result) return softmax(scores(networks.prospects, prospectsQuestion(state, ledger)))
      return result.places.map((place) => (place === 1 ? 1 / winners(result).length : 0))
    },
  }
}

export function knowledgeOf(
  position: Position,
  events: readonly Event[],
  toTheEnd = false,
): Knowledge<State, Move, Event> {
  const { view, ledger, networks } = position
  return {
    invent(random) {
      const state = invent(position, events, random)
      const { phase } = state
      if (phase.name !== 'checkpoint') return state
      phase.choices = phase.choices.map((choice, seat) => {
        if (choice || view.awaited.includes(seat)) return choice
        if (seat === view.seat && view.prompt?.kind === 'checkpoint') return view.prompt.chosen
        const move = moveOf(state, seat, ledger, networks, random)
        return move.type === 'throw' ? move.controller : 'wave'
      })
      return state
    },
    candidates() {
      const { moves, scores } = weigh(position)
      const least = Math.max(...scores) - HOPELESS
      const ranked = [...moves.keys()]
        .filter((index) => at(scores, index) > least)
        .sort((a, b) => at(scores, b) - at(scores, a))
      return ranked.slice(0, CANDIDATES).map((index) => [at(moves, index)])
    },
    policy: () => policyOf(position, toTheEnd),
  }
}
