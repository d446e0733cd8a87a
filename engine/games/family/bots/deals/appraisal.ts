import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { repeatable, type Random } from '#engine/core/random'
import { rollOut } from '#engine/search/rollout'
import { promisesIn } from '../../promises'
import { rules } from '../../rules'
import type { Agreement } from '../../schemas'
import type { State } from '../../state'
import { copy } from '../beliefs/invent'
import type { SeatKnowledge } from '../knowledge'
import { cashWorth } from '../policy/position'

/** What a deal's promises gain the bot and the other party, in $M passing between the two. */
export interface Appraisal {
  own: number
  theirs: number
}

/** The sum that is handed over to see what money is worth. */
const PROBE = 5
/** The least chance to win that $1M is taken to be worth, so that a settled game has prices too. */
const LEAST_PER_DOLLAR = 0.0008

function handOver(state: State, from: Seat, to: Seat): State {
  const isOver = state.stage.name === 'over'
  const [purses, sum] = isOver ? [state.laundered, PROBE * cashWorth(1)] : [state.cash, PROBE]
  purses[from] = at(purses, from) - sum
  purses[to] = at(purses, to) + sum
  return state
}

/**
 * Plays on with and without each deal's promises. The sum is left out, so that a rival who tries
 * one price after another always meets the same valuation.
 */
export function appraise(
  knowledge: SeatKnowledge,
  rival: Seat,
  deals: readonly Agreement[],
  random: Random,
): Appraisal[] {
  const { seat } = knowledge
  const { appraisals: trials, firmness } = knowledge.context.manner
  const money = { own: 0, theirs: 0 }
  const totals = deals.map(() => ({ own: 0, theirs: 0, squares: 0 }))
  for (let left = trials; left > 0; left--) {
    const state = knowledge.invent(random)
    const luck = repeatable(random)
    const plain = copy(state)
    const policy = knowledge.policy()
    const before = rollOut(rules, plain, [], policy, luck())
    const paid = policy.prospects(handOver(plain, rival, seat))
    money.own += (at(paid, seat) - at(before, seat)) / PROBE
    money.theirs += (at(before, rival) - at(paid, rival)) / PROBE
    deals.forEach((deal, index) => {
      const agreed = copy(state)
      agreed.deals.push(...promisesIn(deal))
      const after = rollOut(rules, agreed, [], knowledge.policy(), luck())
      const total = at(totals, index)
      const gain = at(after, seat) - at(before, seat)
      total.own += gain
      total.squares += gain * gain
      total.theirs += at(after, rival) - at(before, rival)
    })
  }
  const inDollars = (gain: number, perDollar: number): number =>
    gain / Math.max(perDollar, trials * LEAST_PER_DOLLAR)
  return totals.map(({ own, theirs, squares }) => {
    // Part of the standard error comes off, since a rival can pick the deals that the bot overrates.
    const doubt = firmness * Math.sqrt(Math.max(0, squares - (own * own) / trials))
    return { own: inDollars(own - doubt, money.own), theirs: inDollars(theirs, money.theirs) }
  })
}
