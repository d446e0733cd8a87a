import { at } from '#engine/core/at'
import { between, type Random } from '#engine/core/random'
import { afterDraft } from '../assign'
import { AREAS } from '../board'
import { ignore } from '../planning/dry-run'
import { rules } from '../rules'
import type { Move, Turn } from '../schemas'
import type { State } from '../state'
import { copy } from './beliefs/invent'
import { budgetChoice } from './learned/budgets'
import { budgeted } from './rollout-policy'
import type { SeatKnowledge } from './knowledge'
import { movesOf, type Plan } from './policy/plan'
import { planTurn } from './policy/planner'
import { Position } from './policy/position'
import { forRound, varied } from './policy/style'

/** Random restarts for the bot's own first plan. */
const RESTARTS = 4
/** For the other plans: how far the style is varied, and how much an area may be favoured, in $M. */
const STYLE_SPREAD = 1
const AREA_BIAS = 5
/** Every other plan singles one rival out, whose success it minds this many times more. */
const SINGLED_OUT = 20

/** Makes plans for the rest of the bot's turn. Nothing in them depends on a card that is unseen. */
export class TurnPlans {
  readonly #state: State
  readonly #turn: Turn

  constructor(
    readonly knowledge: SeatKnowledge,
    readonly random: Random,
  ) {
    this.#state = knowledge.invent(random)
    this.#turn = this.#state.stage as Turn
  }

  /** Its own style's plan, then up to `count` others that move or strike differently. */
  deployments(count: number): Plan[] {
    const { knowledge, random } = this
    const players = knowledge.players(random)
    const bias = (most: number): number[] => AREAS.map(() => most * (2 * random() - 1))
    const care = { restarts: RESTARTS, random, areaBias: bias(knowledge.context.manner.areaNoise) }
    const position = new Position(this.#state, players)
    const usual = planTurn(position, this.#turn, care)
    const plans = new Map([[this.#signature(usual), usual]])
    for (let left = count; left > 0; left--) {
      const target = left % 2 === 0 ? between(random, 0, players.length - 1) : undefined
      const others = players.map((player, seat) => {
        if (seat !== knowledge.seat)
          return seat === target ? { ...player, resented: SINGLED_OUT } : player
        const style = varied(forRound(player.styles, this.#state), STYLE_SPREAD, random)
        return { ...player, styles: [style] }
      })
      const care = { restarts: 0, random, areaBias: bias(AREA_BIAS * random()) }
      const plan = planTurn(new Position(this.#state, others), this.#turn, care)
      const signature = this.#signature(plan)
      if (!plans.has(signature)) plans.set(signature, plan)
    }
    return [...plans.values()].map((plan) => budgeted(position, this.#turn, plan))
  }

  budgets(plan: Plan): Plan[] {
    const position = new Position(this.#state, this.knowledge.players(this.random))
    return budgetChoice(position, this.#turn, plan).all
  }

  moves(plan: Plan): Move[] {
    const state = copy(this.#state)
    const moves: Move[] = []
    for (const move of movesOf(state, state.stage as Turn, plan)) {
      moves.push(move)
      if (move.type !== 'endTurn') rules.play(state, this.#turn.seat, move, ignore)
    }
    return moves
  }

  #signature({ draft, muscle, attacks, victim }: Plan): string {
    const pieces = afterDraft(this.#state.pieces, draft)
    const own = pieces.filter(({ id, owner }) => owner === this.#turn.seat || muscle.includes(id))
    const hiredFrom = muscle.map((id) => at(pieces, id).owner)
    return `${own.map(({ kind, place }) => kind + place).sort()} ${hiredFrom} ${attacks} ${victim}`
  }
}
