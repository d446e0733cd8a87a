import { at } from '#engine/core/at'
import { advanceTo, dismissStranded, stepRefusal, takeOffTheBoard } from './action'
import { draftRefusal } from './assign'
import { bossOf, isOnTheMap, type Area, type PieceKind, type Place } from './board'
import { judge } from './promises'
import type { Assignment, MoveOf, Piece, Turn } from './schemas'
import { isRival, type Refusal, type State, type Tell } from './state'
import { attackOn, liquidatorVictims, lossesRefusal } from './war'

/** F24, F25, H1 */
export function assign(
  state: State,
  turn: Turn,
  draft: Assignment[],
  tell: Tell,
): Refusal | undefined {
  const { seat } = turn
  const { pieces, houseRules } = state
  const refusal =
    stepRefusal(state, turn, 'assign') ?? draftRefusal(pieces, seat, draft, houseRules)
  if (refusal) return refusal
  const offTheMap = !isOnTheMap(pieces, seat)
  if (offTheMap && bossOf(pieces, seat).place === null) return 'bossLeadsReturn'
  const returned = offTheMap && draft.length > 0
  if (returned && !houseRules.noShelter) state.sheltered.push(seat)
  const moves = draft.map(({ piece: id, to }) => {
    const piece = at(pieces, id)
    const from = piece.place as Place
    piece.place = to
    return { piece: id, kind: piece.kind, from, to }
  })
  tell({ type: 'assigned', seat, moves, returned })
  advanceTo(state, turn, 'war', tell)
}

/** Takes the pieces off the board, and returns their kinds. */
function lose(pieces: Piece[], ids: number[]): PieceKind[] {
  return ids.map((id) => {
    const piece = at(pieces, id)
    takeOffTheBoard(piece)
    return piece.kind
  })
}

/** F27, F28 */
export function attack(
  state: State,
  turn: Turn,
  move: MoveOf<'attack'>,
  tell: Tell,
): Refusal | undefined {
  const { seat } = turn
  const { pieces } = state
  const { area, rival, losses } = move
  const closed = stepRefusal(state, turn, 'war')
  if (closed) return closed
  const mayTry = isRival(state, seat, rival) && !turn.attacked.includes(area)
  const odds = mayTry && attackOn(state, seat, area, rival)
  if (!odds) return 'cannotAttack'
  const refusal = lossesRefusal(pieces, odds, losses)
  if (refusal) return refusal

  advanceTo(state, turn, 'war', tell)
  turn.attacked.push(area)
  const { strength, rivalStrength, bossFlees: bossFled } = odds
  if (bossFled) bossOf(pieces, rival).place = 'committee'
  const killed = lose(pieces, odds.killed)
  const lost = lose(pieces, losses)
  tell({
    type: 'attacked',
    seat,
    rival,
    area,
    strength,
    rivalStrength,
    killed,
    bossFled,
    losses: lost,
  })
  dismissStranded(state, tell)
  judge(state, seat, move, tell)
}

/** F29 */
export function liquidate(
  state: State,
  turn: Turn,
  move: MoveOf<'liquidate'>,
  tell: Tell,
): Refusal | undefined {
  const { seat } = turn
  const { victim } = move
  const closed = stepRefusal(state, turn, 'war')
  if (closed) return closed
  if (!liquidatorVictims(state, seat).includes(victim)) return 'cannotLiquidate'

  advanceTo(state, turn, 'war', tell)
  const boss = bossOf(state.pieces, victim)
  tell({ type: 'liquidated', seat, victim, area: boss.place as Area })
  takeOffTheBoard(boss)
  state.killedIn[victim] = state.round
  state.hirelings.liquidator = null
  dismissStranded(state, tell)
  judge(state, seat, move, tell)
}
