import type { BotSetup } from '#engine/core/bot'
import { AREAS } from '../board'
import { heuristicStrategy, type Strategy } from './strategy'
import { Memory } from './memory'
import { TUNED_STYLE, type Style } from './model/style'
import { FamilyBot } from './family-bot'

/** Prefers income now to votes later, hardly expects attacks, and spends little. */
const BEGINNER_STYLE: Style = {
  ...TUNED_STYLE,
  nextSplit: 0.2,
  vote: 0.2,
  voteAhead: 0.01,
  danger: 0.05,
  dangerPerDollar: 0,
  war: 0.2,
  reserve: 0.5,
  chair: 2,
  voteSpending: 0.25,
}

/** The random error in its value of each area, for one turn, in $M. */
const MAX_AREA_BIAS = 4

export function easyBot(setup: BotSetup): FamilyBot {
  const { random } = setup
  const strategy = heuristicStrategy(random)
  const plan: Strategy['plan'] = (position, planOptions) => {
    const areaBias = AREAS.map(() => MAX_AREA_BIAS * (2 * random() - 1))
    return strategy.plan(position, { ...planOptions, areaBias })
  }
  return new FamilyBot(new Memory(setup, BEGINNER_STYLE), { ...strategy, plan }, random)
}
