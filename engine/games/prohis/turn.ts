import { ask, type Refusal, type State, type Tell } from './state'

/** P16 */
export function mayPass(deck: number, seats: number): boolean {
  return deck <= 2 * seats
}

export function pass(state: State, tell: Tell): Refusal | undefined {
  if (!mayPass(state.deck.length, state.players.length)) return 'tooEarlyToPass'
  tell({ type: 'passed', seat: state.turn })
  endTurn(state, tell, state.passes + 1)
}

/** P17. Any turn but a pass breaks the run of passes. */
export function endTurn(state: State, tell: Tell, passes = 0): undefined {
  const seats = state.players.length
  state.passes = passes
  if (state.deck.length === 0 || passes === seats) {
    tell({ type: 'ended', because: passes === seats ? 'allPassed' : 'deckRanOut' })
    ask(state, { name: 'over' })
  } else {
    state.turn = (state.turn + 1) % seats
    ask(state, { name: 'turn' })
  }
}
