import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { stranded } from './assign'
import { bossOf, clockwise, isMuscle, isOnTheMap, PRICE, STEPS, type Step } from './board'
import { hirelingPrice, lieutenantsForSale, muscleForHire } from './hiring'
import { FORCED_LAUNDERING, launderingRange } from './laundering'
import type { MoveOf, Piece, PromptOf, Turn } from './schemas'
import { ask, type Refusal, type State, type PublicState, type Tell } from './state'
import { liquidatorVictims, possibleAttacks } from './war'

/** F18 */
export function chooseOrder(state: State, { go }: MoveOf<'chooseOrder'>, tell: Tell): undefined {
  const { chairman } = state
  const order = clockwise(go === 'first' ? chairman : chairman + 1, state.cash.length)
  tell({ type: 'orderChosen', chairman, go, order: [...order] })
  beginTurn(state, order, at(order, 0), tell)
}

/** F29: a Boss who was killed in an earlier round is replaced now. */
export function beginTurn(state: State, order: Seat[], seat: Seat, tell: Tell): void {
  tell({ type: 'turnBegan', seat })
  if ((state.killedIn[seat] ?? state.round) < state.round) {
    state.killedIn[seat] = null
    bossOf(state.pieces, seat).place = 'committee'
    tell({ type: 'successorArrived', seat })
  }
  ask(state, { name: 'turn', order, seat, step: 'lieutenants', attacked: [] })
}

export function isOpen(turn: Turn, step: Step): boolean {
  return STEPS.indexOf(turn.step) <= STEPS.indexOf(step)
}

/** F23 */
export function mustLaunder({ cash }: PublicState, turn: Turn): boolean {
  return isOpen(turn, 'launder') && at(cash, turn.seat) >= FORCED_LAUNDERING
}

/** Why a step cannot be taken now, whatever is done in it. */
export function stepRefusal(state: PublicState, turn: Turn, step: Step): Refusal | undefined {
  if (!isOpen(turn, step)) return 'stepClosed'
  if ((step === 'assign' || step === 'war') && mustLaunder(state, turn)) return 'mustLaunder'
}

/** Closes the steps before `step`. The assign step ends with F26 even when it is passed over. */
export function advanceTo(state: State, turn: Turn, step: Step, tell: Tell): void {
  if (step === 'war' && turn.step !== 'war') dismissStranded(state, tell)
  turn.step = step
}

export function takeOffTheBoard(piece: Piece): void {
  piece.place = null
  if (isMuscle(piece)) piece.owner = null
}

/** F26 */
export function dismissStranded({ pieces }: PublicState, tell: Tell): void {
  for (const piece of stranded(pieces)) {
    const { id, kind, owner, place } = piece
    if (owner !== null && place)
      tell({ type: 'muscleLeft', seat: owner, piece: id, kind, from: place })
    takeOffTheBoard(piece)
  }
}

/** F22 */
export function mayBribe({ cash, decks, discards }: State, seat: Seat): boolean {
  return at(cash, seat) >= PRICE.official && decks.officials.length + discards.length > 0
}

export function turnPrompt(state: State, turn: Turn): PromptOf<'turn'> {
  const { seat } = turn
  const { min, max } = launderingRange(at(state.cash, seat))
  const onTheMap = isOnTheMap(state.pieces, seat)
  const mayReturn = bossOf(state.pieces, seat).place === 'committee'
  return {
    id: state.promptId,
    kind: 'turn',
    lieutenants: isOpen(turn, 'lieutenants') ? lieutenantsForSale(state, seat) : null,
    muscle: isOpen(turn, 'muscle') ? muscleForHire(state, seat) : [],
    liquidator: isOpen(turn, 'liquidator') ? hirelingPrice(state, seat, 'liquidator') : null,
    auditor: isOpen(turn, 'auditor') ? hirelingPrice(state, seat, 'auditor') : null,
    official: isOpen(turn, 'official') && mayBribe(state, seat),
    launder: isOpen(turn, 'launder') && max > 0 ? { min: Math.max(1, min), max } : null,
    mustLaunder: mustLaunder(state, turn),
    assign:
      !stepRefusal(state, turn, 'assign') && (onTheMap || mayReturn)
        ? onTheMap
          ? 'usual'
          : 'return'
        : null,
    attacks: !stepRefusal(state, turn, 'war') ? possibleAttacks(state, seat, turn.attacked) : [],
    liquidate: !stepRefusal(state, turn, 'war') ? liquidatorVictims(state, seat) : [],
  }
}
