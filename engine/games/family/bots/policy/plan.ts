import type { Assignment, Move, Turn } from '../../schemas'
import type { State } from '../../state'
import { cheapestLosses, possibleAttacks } from '../../war'
import { indexOf, NOBODY } from './places'

/** A whole turn. A price of 0 hires nobody. */
export interface Plan {
  lieutenants: number
  muscle: number[]
  liquidator: number
  auditor: number
  official: boolean
  /** What is left after those purchases. */
  cash: number
  launder: number
  draft: Assignment[]
  /** Whose Boss is killed, and who is attacked in each area. */
  victim: number
  attacks: number[]
}

export function emptyPlan(cash: number): Plan {
  return {
    lieutenants: 0,
    muscle: [],
    liquidator: 0,
    auditor: 0,
    official: false,
    cash,
    launder: 0,
    draft: [],
    victim: NOBODY,
    attacks: [],
  }
}

/** Each move must be played on `state` before the next is asked for: attacks depend on the map. */
export function* movesOf(state: State, turn: Turn, plan: Plan): Generator<Move, void> {
  if (plan.lieutenants > 0) yield { type: 'buyLieutenants', count: plan.lieutenants }
  for (const piece of plan.muscle) yield { type: 'hireMuscle', piece }
  if (plan.liquidator > 0) yield { type: 'hire', hireling: 'liquidator', price: plan.liquidator }
  if (plan.auditor > 0) yield { type: 'hire', hireling: 'auditor', price: plan.auditor }
  if (plan.official) yield { type: 'bribeOfficial' }
  if (plan.launder > 0) yield { type: 'launder', sum: plan.launder }
  if (plan.draft.length > 0) yield { type: 'assign', draft: plan.draft }
  if (plan.victim !== NOBODY) yield { type: 'liquidate', victim: plan.victim }
  if (plan.attacks.some((rival) => rival !== NOBODY)) {
    for (const attack of possibleAttacks(state, turn.seat, turn.attacked)) {
      const { area, rival } = attack
      if (plan.attacks[indexOf(area)] !== rival) continue
      yield { type: 'attack', area, rival, losses: cheapestLosses(state.pieces, attack) }
    }
  }
  yield { type: 'endTurn' }
}
