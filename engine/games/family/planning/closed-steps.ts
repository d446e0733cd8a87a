import { stepRefusal, turnPrompt } from '../action'
import { areasOf, isMuscle, spareLieutenants, type Step } from '../board'
import type { Turn } from '../schemas'
import type { State } from '../state'

export type WhyClosed =
  | 'stepClosed'
  | 'mustLaunder'
  | 'noneLost'
  | 'tooDear'
  | 'offTheMap'
  | 'yours'
  | 'noOfficials'
  | 'tooLittle'
  | 'noBoss'
  | 'noTargets'

/** Why the prompt does not offer a step of the turn, if it does not. */
export function whyClosed(state: State, turn: Turn, step: Step): WhyClosed | undefined {
  const refusal = stepRefusal(state, turn, step)
  if (refusal) return refusal === 'mustLaunder' ? refusal : 'stepClosed'
  const { pieces, hirelings, decks, discards } = state
  const { seat } = turn
  const prompt = turnPrompt(state, turn)
  switch (step) {
    case 'lieutenants':
      if (prompt.lieutenants) return undefined
      return spareLieutenants(pieces, seat).length === 0 ? 'noneLost' : 'tooDear'
    case 'muscle':
      if (prompt.muscle.length > 0) return undefined
      if (areasOf(pieces, seat).length === 0) return 'offTheMap'
      return pieces.filter(isMuscle).every(({ owner }) => owner === seat) ? 'yours' : 'tooDear'
    case 'liquidator':
    case 'auditor':
      if (prompt[step]) return undefined
      return hirelings[step]?.employer === seat ? 'yours' : 'tooDear'
    case 'official':
      if (prompt.official) return undefined
      return decks.officials.length + discards.length === 0 ? 'noOfficials' : 'tooDear'
    case 'launder':
      return prompt.launder ? undefined : 'tooLittle'
    case 'assign':
      return prompt.assign ? undefined : 'noBoss'
    case 'war':
      return prompt.attacks.length + prompt.liquidate.length > 0 ? undefined : 'noTargets'
  }
}
