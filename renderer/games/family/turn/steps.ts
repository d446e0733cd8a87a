import { isOpen } from '#engine/games/family/action'
import { areasOf, isMuscle, PRICE, spareLieutenants, type Step } from '#engine/games/family/board'
import type { PromptOf, View } from '#engine/games/family/schemas'
import type { Words } from '#renderer/table/contract'
import { money, words } from '../words'

/** A step's tile: a price or count while it can be taken, and else why it cannot. */
export type StepState = { brief: string; why?: undefined } | { brief?: undefined; why: Words }

function brief(prompt: PromptOf<'turn'>, step: Step): string | undefined {
  switch (step) {
    case 'lieutenants':
      return prompt.lieutenants ? money(PRICE.lieutenant) : undefined
    case 'muscle': {
      const prices = prompt.muscle.map(({ price }) => price)
      return prices.length > 0 ? `${money(Math.min(...prices))}+` : undefined
    }
    case 'liquidator':
    case 'auditor':
      return prompt[step] ? money(prompt[step].min) : undefined
    case 'official':
      return prompt.official ? money(PRICE.official) : undefined
    case 'launder':
      return prompt.launder ? `≤${money(prompt.launder.max)}` : undefined
    case 'assign':
      return prompt.assign ? '' : undefined
    case 'war': {
      const targets = prompt.attacks.length + prompt.liquidate.length
      return targets > 0 ? `× ${targets}` : undefined
    }
  }
}

/** The prompt says only that a step is not offered. This finds the words for it. */
function hindrance(view: View, prompt: PromptOf<'turn'>, step: Step): string {
  const { pieces, hirelings, decks, turn } = view
  const seat = view.seat ?? 0
  if (turn && !isOpen(turn, step)) return 'closed'
  switch (step) {
    case 'lieutenants':
      return spareLieutenants(pieces, seat).length === 0 ? 'noneLost' : 'tooDear'
    case 'muscle': {
      if (areasOf(pieces, seat).length === 0) return 'offTheMap'
      const isAllOurs = pieces.filter(isMuscle).every(({ owner }) => owner === seat)
      return isAllOurs ? 'yours' : 'tooDear'
    }
    case 'liquidator':
    case 'auditor':
      return hirelings[step]?.employer === seat ? 'yours' : 'tooDear'
    case 'official':
      return decks.officials + decks.discards.length === 0 ? 'noOfficials' : 'tooDear'
    case 'launder':
      return 'tooLittle'
    case 'assign':
      return prompt.mustLaunder ? 'launderFirst' : 'noBoss'
    case 'war':
      return prompt.mustLaunder ? 'launderFirst' : 'noTargets'
  }
}

export function stepState(view: View, prompt: PromptOf<'turn'>, step: Step): StepState {
  const offered = brief(prompt, step)
  return offered === undefined
    ? { why: words(`turn.why.${hindrance(view, prompt, step)}`) }
    : { brief: offered }
}
