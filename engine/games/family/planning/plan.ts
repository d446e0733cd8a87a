import { at } from '#engine/core/at'
import { advanceTo, isOpen, turnPrompt } from '../action'
import { draftRefusal } from '../assign'
import { HIRELINGS, spareLieutenants, STEPS, type PieceKind, type Place } from '../board'
import type { Step } from '../board'
import { muscleForHire } from '../hiring'
import { rules } from '../rules'
import type { Assignment, Move, Piece, PromptOf, Range, Turn, View } from '../schemas'
import type { State } from '../state'
import { attackOptions, type AttackOption } from './attacks'
import { whyClosed, type WhyClosed } from './closed-steps'
import { ignore, stateOnTurn } from './dry-run'
import { outlookOf, type Outlook } from './outlook'

/** It names no piece, so that any of its kind will do when a rival has killed the one meant. */
export interface PlannedMove {
  kind: PieceKind
  from: Place
  to: Place
}

/** A turn up to its attacks, as a player has put it together in any order. Plain JSON. */
export interface Plan {
  /** The lost Lieutenants to buy. */
  lieutenants: number[]
  muscle: { piece: number; price: number }[]
  /** The price to pay. */
  liquidator: number | null
  auditor: number | null
  official: boolean
  /** A sum is brought within what the rules allow after the purchases. */
  launder: number | 'most'
  moves: PlannedMove[]
}

export const EMPTY_PLAN: Plan = {
  lieutenants: [],
  muscle: [],
  liquidator: null,
  auditor: null,
  official: false,
  launder: 'most',
  moves: [],
}

export type Purchase = Exclude<Step, 'launder' | 'assign' | 'war'>

/** A part of a plan that the position does not allow, or not at the planned price. */
export type Spoilt = { step: Purchase } | { step: 'assign'; move: PlannedMove }

export interface PlanPreview {
  /** The plan without what is spoilt or already played. */
  plan: Plan
  spoilt: Spoilt[]
  /** The moves that play it, in the rules' order. */
  steps: Move[]
  /** The cash that the planned purchases leave, and what else it could buy. */
  cashLeft: number
  offered: PromptOf<'turn'>
  /** Why no more can be added to a step. */
  closed: Partial<Record<Step, WhyClosed>>
  launder: Range & { sum: number; fee: number }
  /** The pieces after the purchases. `draft` moves them on from there. */
  pieces: Piece[]
  draft: Assignment[]
  /** F26: the viewer's Muscle that would be left alone. */
  deserters: Piece[]
  attacks: AttackOption[]
  outlook: Outlook
}

/** Plays a plan part by part, and notes what the rules took. */
class PlanRun {
  readonly plan: Plan = { ...EMPTY_PLAN, muscle: [], moves: [] }
  readonly spoilt: Spoilt[] = []
  readonly steps: Move[] = []

  constructor(
    readonly state: State,
    readonly turn: Turn,
  ) {}

  get cash(): number {
    return at(this.state.cash, this.turn.seat)
  }

  /** F19 to F22. What the viewer has already, or a step that is over, was played before. */
  buy(wanted: Plan): void {
    const { state, turn, plan } = this
    const { seat } = turn
    const spare = spareLieutenants(state.pieces, seat).map(({ id }) => id)
    const count = wanted.lieutenants.filter((id) => spare.includes(id)).length
    if (count > 0 && this.#purchase('lieutenants', { type: 'buyLieutenants', count }))
      plan.lieutenants = spare.slice(0, count)

    for (const { piece, price } of wanted.muscle) {
      if (state.pieces[piece]?.owner === seat) continue
      const asked = muscleForHire(state, seat).find((offer) => offer.piece === piece)?.price
      if (this.#purchase('muscle', asked === price ? { type: 'hireMuscle', piece } : null))
        plan.muscle.push({ piece, price })
    }
    for (const hireling of HIRELINGS) {
      const price = wanted[hireling]
      if (price !== null && this.#purchase(hireling, { type: 'hire', hireling, price }))
        plan[hireling] = price
    }
    plan.official = wanted.official && this.#purchase('official', { type: 'bribeOfficial' })
  }

  /** F23 */
  launder(wanted: Plan['launder']): PlanPreview['launder'] {
    const { launder, mustLaunder } = turnPrompt(this.state, this.turn)
    const [min, max] = [mustLaunder ? (launder?.min ?? 0) : 0, launder?.max ?? 0]
    const sum = wanted === 'most' ? max : Math.max(min, Math.min(max, wanted))
    const before = this.cash
    if (sum > 0) this.#play({ type: 'launder', sum })
    this.plan.launder = wanted
    return { min, max, sum, fee: before - this.cash - sum }
  }

  /** F24, F25. The Boss goes first, since a return to the map is legal only with him. */
  assign(wanted: readonly PlannedMove[]): Assignment[] {
    const { state, turn } = this
    const draft: Assignment[] = []
    if (!isOpen(turn, 'assign')) return draft
    const rank = ({ kind }: PlannedMove): number => (kind === 'boss' ? 0 : 1)
    for (const move of [...wanted].sort((a, b) => rank(a) - rank(b))) {
      const piece = state.pieces.find(
        ({ id, owner, kind, place }) =>
          owner === turn.seat &&
          kind === move.kind &&
          place === move.from &&
          !draft.some((entry) => entry.piece === id),
      )
      const entry = piece && { piece: piece.id, to: move.to }
      if (entry && !draftRefusal(state.pieces, turn.seat, [...draft, entry], state.houseRules)) {
        draft.push(entry)
        this.plan.moves.push(move)
      } else this.spoilt.push({ step: 'assign', move })
    }
    if (draft.length > 0) this.#play({ type: 'assign', draft })
    return draft
  }

  #purchase(step: Purchase, move: Move | null): boolean {
    if (!isOpen(this.turn, step)) return false
    const isPlayed = move !== null && this.#play(move)
    if (!isPlayed) this.spoilt.push({ step })
    return isPlayed
  }

  #play(move: Move): boolean {
    const isPlayed = !rules.play(this.state, this.turn.seat, move, ignore)
    if (isPlayed) this.steps.push(move)
    return isPlayed
  }
}

/**
 * What a plan would do, on the viewer's turn or ahead of it. On a view from the middle of the turn
 * it gives the steps that are left, so sending can go on from wherever it was cut off.
 */
export function previewPlan(view: View, wanted: Plan, bossLostThisRound = false): PlanPreview {
  const { state, turn } = stateOnTurn(view, bossLostThisRound)
  const { seat } = turn
  const run = new PlanRun(state, turn)
  const closed: PlanPreview['closed'] = {}
  // A player adds purchases in any order, so none closes the steps before it.
  const undecided = { ...turn }

  run.buy(wanted)
  const cashLeft = run.cash
  const offered = turnPrompt(state, undecided)
  for (const step of STEPS.slice(0, STEPS.indexOf('assign')))
    closed[step] = whyClosed(state, undecided, step)
  const pieces = state.pieces.map((piece) => ({ ...piece }))
  const launder = run.launder(wanted.launder)
  closed.assign = whyClosed(state, turn, 'assign')
  const draft = run.assign(wanted.moves)
  advanceTo(state, turn, 'war', ignore)
  closed.war = whyClosed(state, turn, 'war')

  const { plan, spoilt, steps } = run
  return {
    ...{ plan, spoilt, steps, cashLeft, offered, closed, launder, pieces, draft },
    deserters: pieces.filter(({ id, owner }) => owner === seat && !isOwned(state, id)),
    attacks: attackOptions(state, turnPrompt(state, turn)),
    outlook: outlookOf(state, seat, view.hand ?? []),
  }
}

function isOwned({ pieces }: State, id: number): boolean {
  return at(pieces, id).owner !== null
}
