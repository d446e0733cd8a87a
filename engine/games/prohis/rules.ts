import type { Rules, Seat } from '#engine/core/game'
import { accept, namePrice, offer } from './bribe'
import { choose, ship } from './convoy'
import { draw } from './draw'
import { inspect, turnOver } from './inspection'
import { awaited, isAsked } from './prompt'
import type { Event, Move, Options, View } from './schemas'
import { fortunes, result } from './score'
import { setup } from './setup'
import type { Refusal, State, Tell } from './state'
import { endTurn, pass } from './turn'
import { view } from './view'

function play(state: State, seat: Seat, move: Move, tell: Tell): Refusal | undefined {
  if (!isAsked(state, seat)) return 'notAsked'
  const { phase } = state
  switch (phase.name) {
    case 'turn':
      if (move.type === 'draw') return draw(state, move.from, tell)
      if (move.type === 'ship') return ship(state, move.cards, tell)
      if (move.type === 'pass') return pass(state, tell)
      break
    case 'secondDraw':
      if (move.type === 'draw') return draw(state, move.from, tell)
      if (move.type === 'stopDrawing') return endTurn(state, tell)
      break
    case 'checkpoint':
      if (move.type === 'throw') return choose(state, phase, seat, move.controller, tell)
      if (move.type === 'wave') return choose(state, phase, seat, 'wave', tell)
      break
    case 'offer':
      if (move.type === 'offer') return offer(state, phase, move, tell)
      if (move.type === 'offerNothing') return offer(state, phase, null, tell)
      break
    case 'answer':
      if (move.type === 'accept') return accept(state, phase, tell)
      if (move.type === 'namePrice') return namePrice(state, phase, move.price, tell)
      if (move.type === 'inspect') return inspect(state, phase, tell)
      break
    case 'inspection':
      if (move.type === 'turnOver') return turnOver(state, phase, move.index, tell)
  }
  return 'notAsked'
}

const READING_TIME: Record<Event['type'], number> = {
  began: 1600,
  dealt: 0,
  drewBlind: 600,
  took: 600,
  passed: 700,
  shipped: 1200,
  wavedThrough: 1400,
  stopped: 1800,
  offered: 1500,
  namedPrice: 1300,
  bribed: 2000,
  inspecting: 900,
  turnedOver: 1100,
  seized: 2200,
  cleared: 2200,
  ended: 1500,
}

export const rules: Rules<State, Move, View, Event, Options> = {
  id: 'prohis',
  seats: { min: 3, max: 6 },
  setup,
  play,
  view,
  awaited,
  result,
  fortunes,
  readingTime: (event) => READING_TIME[event.type],
}
