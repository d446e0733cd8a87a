import { at } from '#engine/core/at'
import { winners } from '#engine/core/game'
import { advanceTo, beginTurn, mustLaunder } from './action'
import { openMeeting } from './committee'
import { beginPhase } from './deals'
import { currentBanner } from './income'
import { judge } from './promises'
import type { Turn } from './schemas'
import { standings } from './score'
import { ask, type Refusal, type State, type Tell } from './state'

/** F30: also turns up the round's banner. */
export function beginRound(state: State, tell: Tell): void {
  beginPhase(state, tell)
  if (state.round > 0) state.banners.push(...state.decks.banners.splice(-1))
  state.round++
  state.sheltered = []
  const { round, chairman } = state
  tell({ type: 'roundBegan', round, banner: currentBanner(state), chairman })
  openMeeting(state, tell)
}

export function endTurn(state: State, turn: Turn, tell: Tell): Refusal | undefined {
  if (mustLaunder(state, turn)) return 'mustLaunder'
  const { order, seat } = turn
  advanceTo(state, turn, 'war', tell)
  judge(state, seat, { type: 'endTurn' }, tell)
  const next = order.indexOf(seat) + 1
  if (next < order.length) beginTurn(state, order, at(order, next), tell)
  else if (state.round < state.rounds) beginRound(state, tell)
  else {
    ask(state, { name: 'over' })
    tell({ type: 'ended', winners: winners(standings(state)) })
  }
}
