import { at } from '#engine/core/at'
import { afterDraft } from '../assign'
import { AREAS, PLACES, spareLieutenants, STEPS, type PieceKind } from '../board'
import { areaTakings } from '../income'
import { launderingFee, launderingRange } from '../laundering'
import type { Assignment, Piece, PromptOf, View } from '../schemas'
import { voteWeight } from '../vote'
import { cheapestLosses } from '../war'
import type { Advice } from './advice'
import { bit, NOBODY, NOWHERE } from './model/encoding'
import type { Plan } from './model/plan'
import { QUICK_PLAN, type PlanOptions } from './model/planner'
import { PIECE } from './model/garrison'

/** A plan, with the real pieces that it hires and moves. */
export interface PlannedTurn {
  plan: Plan
  hires: number[]
  draft: Assignment[]
}

export function planOptionsOf({ turn }: View): PlanOptions {
  const attacked = turn?.attacked.reduce((mask, area) => mask | bit(AREAS.indexOf(area)), 0) ?? 0
  return { ...QUICK_PLAN, step: turn?.step ?? STEPS[0], attacked }
}

export function plannedTurnOf(view: View, plan: Plan): PlannedTurn {
  const seat = view.seat ?? 0
  const bought = spareLieutenants(view.pieces, seat).slice(0, plan.lieutenants)
  const pieces = view.pieces.map((piece): Piece =>
    bought.includes(piece) ? { ...piece, place: 'committee' } : piece,
  )
  const plannedTurn: PlannedTurn = { plan, hires: [], draft: [] }
  const isKind = (kind: PieceKind, code: number): boolean => PIECE[kind] === code
  for (const unit of plan.units.slice(0, plan.size)) {
    if (unit.to === NOWHERE) continue
    const index = pieces.findIndex(
      ({ kind, owner, place }) =>
        isKind(kind, unit.kind) &&
        (owner ?? NOBODY) === unit.owner &&
        (place ? PLACES.indexOf(place) : NOWHERE) === unit.from,
    )
    const { id, owner, place } = at(pieces, index)
    pieces.splice(index, 1)
    if (owner !== seat) plannedTurn.hires.push(id)
    const to = at(PLACES, unit.to)
    if (to !== (owner === seat ? place : 'committee')) plannedTurn.draft.push({ piece: id, to })
  }
  return plannedTurn
}

/** The first planned step that the prompt still offers: what is done is no longer offered. */
export function nextStep(view: View, prompt: PromptOf<'turn'>, plannedTurn: PlannedTurn): Advice {
  return (
    purchase(prompt, plannedTurn) ??
    laundering(view, prompt, plannedTurn.plan) ??
    deployment(view, prompt, plannedTurn) ??
    attackOrLiquidation(view, prompt, plannedTurn.plan) ?? {
      move: { type: 'endTurn' },
      reason: { code: 'nothingMore' },
    }
  )
}

function purchase(prompt: PromptOf<'turn'>, { plan, hires }: PlannedTurn): Advice | undefined {
  if (prompt.lieutenants && plan.lieutenants > 0) {
    const move = { type: 'buyLieutenants', count: prompt.lieutenants.max } as const
    return { move, reason: { code: 'replaceLieutenants' } }
  }
  const piece = hires.find((id) => prompt.muscle.some((offered) => offered.piece === id))
  if (piece !== undefined) {
    return { move: { type: 'hireMuscle', piece }, reason: { code: 'hireMuscle' } }
  }
  if (prompt.liquidator && plan.liquidator > 0) {
    const move = { type: 'hire', hireling: 'liquidator', price: plan.liquidator } as const
    return { move, reason: { code: 'hireLiquidator' } }
  }
  if (prompt.auditor && plan.auditor > 0) {
    const move = { type: 'hire', hireling: 'auditor', price: plan.auditor } as const
    return { move, reason: { code: 'hireAuditor' } }
  }
  if (prompt.official && plan.official) {
    return { move: { type: 'bribeOfficial' }, reason: { code: 'bribeOfficial' } }
  }
}

function laundering(view: View, prompt: PromptOf<'turn'>, plan: Plan): Advice | undefined {
  const sum = plan.launder
  if (!prompt.launder || sum === 0) return undefined
  const cash = at(view.cash, view.seat ?? 0)
  const reserve = cash - sum - launderingFee(sum, view.hirelings.auditor?.employer === view.seat)
  const all = sum === launderingRange(cash).max
  return {
    move: { type: 'launder', sum },
    reason: all ? { code: 'launderAll', sum } : { code: 'launder', sum, reserve },
  }
}

function deployment(
  view: View,
  prompt: PromptOf<'turn'>,
  { draft }: PlannedTurn,
): Advice | undefined {
  if (!prompt.assign || draft.length === 0) return undefined
  const move = { type: 'assign', draft } as const
  if (prompt.assign === 'return') return { move, reason: { code: 'returnToMap' } }
  const seat = view.seat ?? 0
  const pieces = afterDraft(view.pieces, draft)
  const income = areaTakings(pieces, seat).reduce((sum, a) => sum + a.share + a.remainder, 0)
  const votes = voteWeight({ ...view, pieces }, seat).total
  return { move, reason: { code: 'deploy', income, votes } }
}

function attackOrLiquidation(view: View, prompt: PromptOf<'turn'>, plan: Plan): Advice | undefined {
  const { victim } = plan
  if (prompt.liquidate.includes(victim)) {
    return { move: { type: 'liquidate', victim }, reason: { code: 'liquidate', victim } }
  }
  const attack = prompt.attacks.find(
    ({ area, rival }) => plan.attacks[AREAS.indexOf(area)] === rival,
  )
  if (!attack) return undefined
  const { area, rival } = attack
  return {
    move: { type: 'attack', area, rival, losses: cheapestLosses(view.pieces, attack) },
    reason: { code: 'attack', area, rival },
  }
}
