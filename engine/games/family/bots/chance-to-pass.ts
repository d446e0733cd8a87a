import { rules } from '../rules'
import type { Event, MoveOf } from '../schemas'
import type { SeatKnowledge } from './knowledge'
import { RolloutPolicy } from './rollout-policy'

/** How often a Split passes, over so many invented votes. */
export function chanceToPass(
  knowledge: SeatKnowledge,
  proposal: MoveOf<'propose'>,
  trials: number,
): number {
  const { random } = knowledge.context
  let passed = 0
  const tell = ({ type }: Event): void => void (passed += type === 'splitPassed' ? 1 : 0)
  for (let left = trials; left > 0; left--) {
    const state = knowledge.invent(random)
    const voters = new RolloutPolicy(knowledge.players(random))
    rules.play(state, knowledge.seat, proposal, tell)
    while (state.stage.name === 'callVote' || state.stage.name === 'vote') {
      const { seat, move } = voters.next(state)
      rules.play(state, seat, move, tell)
    }
  }
  return passed / trials
}
