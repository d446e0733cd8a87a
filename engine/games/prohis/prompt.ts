import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { mayNamePrice } from './bribe'
import { CONTROLLERS, CONVOY_SIZE, PRICE, size } from './cards'
import { sources } from './draw'
import { turnsLeft } from './inspection'
import type { Prompt } from './schemas'
import type { State } from './state'
import { mayPass } from './turn'

/** Whether this seat has the prompt. At the checkpoint it keeps it after answering, to change its mind. */
export function isAsked({ phase, turn, players }: State, seat: Seat): boolean {
  switch (phase.name) {
    case 'turn':
    case 'secondDraw':
    case 'offer':
      return seat === turn
    case 'checkpoint':
      return seat !== turn && seat < players.length
    case 'answer':
    case 'inspection':
      return seat === phase.officer
    case 'over':
      return false
  }
}

export function awaited(state: State): Seat[] {
  const { phase } = state
  return everySeat(state.players.length).filter((seat) =>
    phase.name === 'checkpoint' ? phase.choices[seat] === null : isAsked(state, seat),
  )
}

export function prompt(state: State, seat: Seat): Prompt | null {
  if (!isAsked(state, seat)) return null
  const { phase, promptId: id } = state
  const { hand } = at(state.players, seat)
  switch (phase.name) {
    case 'turn': {
      const max = Math.min(CONVOY_SIZE.max, size(hand))
      const ship = max < CONVOY_SIZE.min ? null : { min: CONVOY_SIZE.min, max }
      const pass = mayPass(state.deck.length, state.players.length)
      return { id, kind: 'turn', draw: sources(state), ship, pass }
    }
    case 'secondDraw':
      return { id, kind: 'secondDraw', draw: sources(state) }
    case 'checkpoint': {
      const controllers = CONTROLLERS.filter((rank) => hand[rank] > 0)
      return { id, kind: 'checkpoint', controllers, chosen: phase.choices[seat] ?? null }
    }
    case 'offer':
      return { id, kind: 'offer' }
    case 'answer': {
      const price = mayNamePrice(phase) ? { ...PRICE } : null
      return { id, kind: 'answer', accept: phase.offer !== null, price }
    }
    case 'inspection': {
      const faceDown = [...phase.faceUp.keys()].filter((index) => !phase.faceUp[index])
      return { id, kind: 'inspection', faceDown, left: turnsLeft(phase) }
    }
    case 'over':
      return null
  }
}
