import type { Random } from '#engine/core/random'
import { AREAS, PRICE } from '../../board'
import { launderingRange } from '../../laundering'
import type { Ballot, Position } from '../strategy'
import { has, NOBODY } from '../model/encoding'
import { forecast, setSplit, listSplits, MOST_SPLITS, weightOf } from '../model/voting'
import { askingPrice } from '../model/money'
import { Plan } from '../model/plan'
import { cashToLaunder, planTurn, type PlanOptions } from '../model/planner'
import { varied } from '../model/style'

// What `hard` compares. The first of each list is the one that `normal` would take.

/** The likeliest Splits, by the forecast of their vote. */
export function candidateSplits({ world, me }: Position, count: number): number[] {
  const all = new Int32Array(MOST_SPLITS)
  return Array.from(all.subarray(0, listSplits(world, all)))
    .map((split) => {
      setSplit(world, split)
      return { split, value: forecast(world, me) }
    })
    .sort((a, b) => b.value - a.value)
    .slice(0, count)
    .map(({ split }) => split)
}

/** After `predictVotes`: either side, with nothing, with just enough, and with enough to be safe. */
export function candidateBallots(
  { world, me }: Position,
  first: Ballot,
  thorough: boolean,
): Ballot[] {
  let lead = world.lead
  let purses = 0
  for (const other of world.families) {
    if (other === me || !has(world.toAct, other.seat)) continue
    lead += other.side * weightOf(world, other)
    purses = Math.max(purses, other.cash)
  }
  const options = [first]
  const isFree = me.promisedVote === 0 && me.seat !== world.chairman
  for (const side of isFree ? [1, -1] : [first.side]) {
    const need = (side < 0 ? 1 : 0) - side * lead - weightOf(world, me)
    const toInherit =
      side < 0 && !has(world.chaired, me.seat) ? world.successorWeight + 1 - me.weight : 0
    const sums = [0, need, toInherit, need + purses]
    if (thorough) sums.push(need + (purses >> 1), purses > 0 ? me.cash : 0)
    for (const spend of sums) {
      const isNew = !options.some((other) => other.side === side && other.spend === spend)
      if (spend >= 0 && spend <= me.cash && isNew) options.push({ side, spend })
    }
  }
  return options
}

export function candidateVictims({ world, me }: Position, first: number): number[] {
  const rivals = world.families.filter(
    (rival) => rival !== me && rival.cash > 0 && !has(me.spares, rival.seat),
  )
  return [...new Set([first, NOBODY, ...rivals.map(({ seat }) => seat)])]
}

/** How far the style is varied for another plan, and how much an area may be favoured, in $M. */
const STYLE_SPREAD = 0.9
const MAX_AREA_BIAS = 5

function signature({ units, size, attacks, victim }: Plan): string {
  const places = units.slice(0, size).map(({ kind, to }) => 16 * kind + to)
  return `${places.sort()} ${attacks} ${victim}`
}

/** Turns planned by other weights than the bot's own, without repeats. */
export function candidatePlans(
  { world, me }: Position,
  planOptions: PlanOptions,
  first: Plan,
  tries: number,
  random: Random,
): Plan[] {
  const plans = new Map([[signature(first), first]])
  const { style } = me
  for (let left = tries; left > 0; left--) {
    const plan = new Plan()
    const { reserve, cashOut } = style
    me.style = { ...varied(style, STYLE_SPREAD, random), reserve, cashOut }
    const areaBias = AREAS.map(() => MAX_AREA_BIAS * (2 * random() - 1))
    planTurn(world, me, { ...planOptions, areaBias, restarts: { tries: 0, random } }, plan)
    if (!plans.has(signature(plan))) plans.set(signature(plan), plan)
  }
  me.style = style
  return [...plans.values()]
}

/** The parts of the most that may be laundered that are worth comparing. */
const PARTS = [1, 0.75, 0.4, 0]

/** The same moves and attacks with and without the Auditor, and with more or less cash kept back. */
export function candidateBudgets({ view, world, me }: Position, first: Plan): Plan[] {
  if (view.prompt?.kind !== 'turn' || !view.prompt.launder) return [first]
  const spare = cashToLaunder(me, first) + first.auditor
  const asked = askingPrice(world.auditor, world.auditorPrice, PRICE.auditor)
  const plans = [first]
  for (const auditor of view.prompt.auditor && asked <= spare ? [0, asked] : [0]) {
    const { min, max } = launderingRange(spare - auditor)
    for (const part of PARTS) {
      const launder = Math.max(min, Math.round(part * max))
      if (plans.some((plan) => plan.auditor === auditor && plan.launder === launder)) continue
      plans.push(Object.assign(new Plan(), first, { auditor, launder }))
    }
  }
  return plans
}
