import { bossOf } from '#engine/games/family/board'
import { launderingFee, launderingRange } from '#engine/games/family/laundering'
import { cheapestLosses, liquidatorVictims } from '#engine/games/family/war'
import { planDeployment } from './deployment'
import { best, rivalsOf } from './ledger'
import { hasPromised } from './offers'

function aimsOf(view, ledger, { spite, fear, vote, keepsItsWord }) {
  const { seat, records } = view
  const isSpared = (rival) => keepsItsWord && hasPromised(view, seat, rival, 'peace')
  const isPeaceful = (rival) => hasPromised(view, rival, seat, 'peace') && !records[rival].broken
  return {
    harm: ledger.dangers(view).map((danger, rival) => (isSpared(rival) ? 0 : spite * danger)),
    threat: records.map((_, rival) => (isPeaceful(rival) ? 0 : fear)),
    vote,
    officials: ledger.officials(view, seat),
  }
}

/** The map is planned as it will be once the Liquidator has done his work. */
export function planTurn(view, ledger, stance, random) {
  const { seat, prompt, round, rounds } = view
  if (round === rounds || !prompt.assign) return { hires: [], draft: [], victims: {} }
  const aims = aimsOf(view, ledger, stance)
  const isAffordable = prompt.liquidator?.min <= Math.min(stance.liquidator, view.cash[seat] - 6)
  const hirelings = isAffordable ? { liquidator: { employer: seat } } : view.hirelings
  const targets = liquidatorVictims({ ...view, hirelings }, seat).filter((r) => aims.harm[r] > 0.2)
  if (targets.length === 0) return planDeployment(view, ledger, aims, random)
  const target = best(targets, (rival) => aims.harm[rival])
  const boss = bossOf(view.pieces, target)
  const pieces = view.pieces.with(boss.id, { ...boss, place: null })
  // Under H1 the way back depends on which areas are occupied before the killing.
  const after = prompt.assign === 'return' ? view : { ...view, pieces }
  return { ...planDeployment(after, ledger, aims, random), target }
}

function sumToLaunder(cash, { reserve }) {
  const { min, max } = launderingRange(cash)
  return Math.max(min, Math.min(max, Math.floor((cash - reserve) / 1.1)))
}

/** The fee that he saves, and some of what he can seize if nobody is left to hire him away. */
function auditorWorth(view, sum) {
  const { turn, seat, cash } = view
  const loot =
    turn.order.at(-1) === seat ? Math.max(...rivalsOf(view).map((rival) => cash[rival])) : 0
  return launderingFee(sum, false) + 0.5 * loot
}

export function nextStep(view, stance, plan) {
  const { seat, prompt, pieces, round, rounds } = view
  const cash = view.cash[seat]
  const hire = prompt.muscle.find(({ piece }) => plan.hires.includes(piece))
  if (hire) return { type: 'hireMuscle', piece: hire.piece }
  if (plan.target !== undefined && prompt.liquidator) {
    return { type: 'hire', hireling: 'liquidator', price: prompt.liquidator.min }
  }
  const sum = sumToLaunder(cash, stance)
  // In the final round the fee comes out of cash that cannot be laundered anyway.
  if (round < rounds && prompt.auditor?.min <= auditorWorth(view, sum) + stance.auditor) {
    return { type: 'hire', hireling: 'auditor', price: prompt.auditor.min }
  }
  if (round < rounds && prompt.official) return { type: 'bribeOfficial' }
  if (prompt.launder && sum > 0) return { type: 'launder', sum }
  const draft = plan.draft.filter(
    ({ piece, to }) => pieces[piece].owner === seat && pieces[piece].place !== to,
  )
  if (prompt.assign && draft.length > 0) return { type: 'assign', draft }
  if (prompt.liquidate.includes(plan.target)) return { type: 'liquidate', victim: plan.target }
  const attack = prompt.attacks.find(({ area, rival }) => plan.victims[area] === rival)
  if (!attack) return { type: 'endTurn' }
  const { area, rival } = attack
  return { type: 'attack', area, rival, losses: cheapestLosses(pieces, attack) }
}
