import { at } from '#engine/core/at'
import type { Random } from '#engine/core/random'
import { bestOpening } from '#engine/search/compare'
import { openingOf } from '#engine/search/rollout'
import type { Move, View } from '../schemas'
import { TurnPlans } from './candidate-turns'
import { candidateAnswers } from './candidates'
import type { Effort } from './manner'
import type { BotContext } from './context'
import { SeatKnowledge } from './knowledge'
import type { Plan } from './policy/plan'
import { forRound } from './policy/style'

/** Every level tries its cards out: that is a few moves, and the sums depend on the others' cards. */
const CARD_EFFORT: Effort = { options: 24, rollouts: 16, halfRounds: 1 }
const NO_SEARCH: Effort = { options: 0, rollouts: 0, halfRounds: 1 }
/** The chance to win by which an option must seem to beat the rule of thumb, to displace it. */
const INERTIA = 0.001

export function effortAt({ manner }: BotContext, view: View): Effort {
  if (view.stage === 'playCards') return CARD_EFFORT
  if (!manner.efforts || view.stage === 'station') return NO_SEARCH
  return forRound(manner.efforts, view)[view.phase === 'action' ? 'turn' : 'meeting']
}

/** The decisions that a bot compares, its rule of thumb first. */
export function candidates(knowledge: SeatKnowledge, count: number, random: Random): Move[][] {
  if (knowledge.view.prompt?.kind !== 'turn') {
    return candidateAnswers(knowledge, random)
      .slice(0, 1 + count)
      .map((move) => [move])
  }
  const plans = new TurnPlans(knowledge, random)
  return plans.deployments(count).map((plan) => plans.moves(plan))
}

/** The moves of the bot's next decision: one answer, or the rest of its turn. */
export function choose(context: BotContext, view: View, faithless = false): Move[] {
  if (!view.prompt) throw new Error('This seat has not been asked')
  const { random } = context
  const { options, rollouts, halfRounds } = effortAt(context, view)
  const knowledge = new SeatKnowledge(context, view, halfRounds, faithless)

  function best<Option>(all: Option[], movesOf: (one: Option) => Move[], count: number): Option {
    const openings = all.map((option) => openingOf(knowledge.seat, movesOf(option)))
    const effort = { rollouts: count, inertia: INERTIA }
    return at(all, bestOpening(knowledge.search, openings, effort, random))
  }

  if (view.prompt.kind !== 'turn' || rollouts === 0) {
    // Going first or last is two options, each with a whole Action phase to play.
    const count = view.stage === 'chooseOrder' ? rollouts / 4 : rollouts
    return best(candidates(knowledge, options, random), (moves) => moves, count)
  }
  const plans = new TurnPlans(knowledge, random)
  const movesOf = (plan: Plan): Move[] => plans.moves(plan)
  const deployment = best(plans.deployments(options), movesOf, rollouts)
  return movesOf(best(plans.budgets(deployment), movesOf, rollouts / 2))
}
