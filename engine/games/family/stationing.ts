import { at } from '#engine/core/at'
import { clockwise, spareLieutenants, type Area } from './board'
import { beginRound } from './round'
import { ask, type State, type StationStage, type Tell } from './state'

/** F4. A null area means that the player stops for good. */
export function station(
  state: State,
  stage: StationStage,
  area: Area | null,
  tell: Tell,
): undefined {
  const { seat } = stage
  const spare = spareLieutenants(state.pieces, seat)
  if (area) {
    const piece = at(spare, 0)
    piece.place = area
    tell({ type: 'stationed', seat, piece: piece.id, area })
  } else tell({ type: 'stoppedStationing', seat })

  const stopped = area && spare.length > 1 ? stage.stopped : [...stage.stopped, seat]
  const next = clockwise(seat + 1, state.cash.length).find((other) => !stopped.includes(other))
  if (next !== undefined) ask(state, { name: 'station', seat: next, stopped })
  else {
    for (const piece of state.pieces) if (piece.owner !== null) piece.place ??= 'committee'
    beginRound(state, tell)
  }
}
