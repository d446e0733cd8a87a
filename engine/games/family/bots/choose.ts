import { at } from '#engine/core/at'
import type { Random } from '#engine/core/random'
import { bestOpening } from '#engine/search/compare'
import { openingOf } from '#engine/search/rollout'
import type { Move, View } from '../schemas'
import { TurnPlans } from './candidate-turns'
import { candidateAnswers } from './candidates'
import type { Effort } from './manner'
import { Outlook, type Mind } from './outlook'
import { forRound } from './policy/style'

/** Every level tries its cards out: that is a few moves, and the sums depend on the others' cards. */
const CARD_EFFORT: Effort = { options: 16, rollouts: 16, halfRounds: 1 }
const NO_SEARCH: Effort = { options: 0, rollouts: 0, halfRounds: 1 }
/** The chance to win by which an option must seem to beat the rule of thumb, to displace it. */
const INERTIA = 0.001

export function effortAt({ manner }: Mind, view: View): Effort {
  if (view.stage === 'playCards') return CARD_EFFORT
  if (!manner.efforts || view.stage === 'station') return NO_SEARCH
  return forRound(manner.efforts, view)[view.phase === 'action' ? 'turn' : 'meeting']
}

/** The decisions that a bot compares, its rule of thumb first. */
export function candidates(outlook: Outlook, count: number, random: Random): Move[][] {
  if (outlook.view.prompt?.kind !== 'turn') {
    return candidateAnswers(outlook, random)
      .slice(0, 1 + count)
      .map((move) => [move])
  }
  const plans = new TurnPlans(outlook, random)
  return plans.deployments(count).map((plan) => plans.moves(plan))
}

/** The moves of the bot's next decision: one answer, or the rest of its turn. */
export function choose(mind: Mind, view: View, faithless = false): Move[] {
  if (!view.prompt) throw new Error('This seat has not been asked')
  const { random } = mind
  const { options, rollouts, halfRounds } = effortAt(mind, view)
  const outlook = new Outlook(mind, view, halfRounds, faithless)

  function best<Option>(all: Option[], movesOf: (option: Option) => Move[], part = 1): Option {
    const openings = all.map((option) => openingOf(outlook.seat, movesOf(option)))
    const effort = { rollouts: part * rollouts, inertia: INERTIA }
    return at(all, bestOpening(outlook.search, openings, effort, random))
  }

  if (view.prompt.kind !== 'turn' || rollouts === 0) {
    return best(
      candidates(outlook, options, random),
      (moves) => moves,
      view.stage === 'chooseOrder' ? 0.25 : 1,
    )
  }
  const plans = new TurnPlans(outlook, random)
  const deployment = best(plans.deployments(options), (plan) => plans.moves(plan))
  return plans.moves(best(plans.budgets(deployment), (plan) => plans.moves(plan), 0.5))
}
