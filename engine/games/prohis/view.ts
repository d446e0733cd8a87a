import { at } from '#engine/core/at'
import type { Viewer } from '#engine/core/game'
import { laidOut } from './bribe'
import { size, sorted } from './cards'
import { turnedCards } from './inspection'
import { awaited, prompt } from './prompt'
import type { ConvoyView, View } from './schemas'
import { result } from './score'
import type { State } from './state'

export function view(state: State, viewer: Viewer): View {
  const { phase, players } = state
  const seat = typeof viewer === 'number' ? viewer : null
  const own = seat === null ? null : at(players, seat)
  const allShown = phase.name === 'over' || viewer === 'open'
  return {
    seat,
    awaited: awaited(state),
    prompt: seat === null ? null : prompt(state, seat),
    result: result(state) ?? null,
    lesson: state.lesson,
    phase: phase.name,
    turn: state.turn,
    passes: state.passes,
    deck: state.deck.length,
    display: [...state.display],
    handSizes: players.map(({ hand }) => size(hand)),
    warehouseSizes: players.map(({ warehouse }) => size(warehouse)),
    hand: own && { ...own.hand },
    warehouse: own && { ...own.warehouse },
    convoy: convoyView(state, seat === state.turn || allShown),
    shown: allShown
      ? players.map(({ hand, warehouse }) => ({ hand: { ...hand }, warehouse: { ...warehouse } }))
      : null,
  }
}

function convoyView({ phase }: State, knowsCargo: boolean): ConvoyView | null {
  if (!('convoy' in phase)) return null
  const cards = knowsCargo ? sorted(phase.convoy) : null
  if (phase.name === 'checkpoint')
    return { turned: phase.convoy.map(() => null), cards, stop: null }
  const { officer, controller, answers, offer, price } = phase
  return {
    turned: turnedCards(phase),
    cards,
    stop: { officer, controller, answers, offer: offer && laidOut(offer), price },
  }
}
