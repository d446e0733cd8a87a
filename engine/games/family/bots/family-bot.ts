import { at } from '#engine/core/at'
import type { Bot, Explanation } from '#engine/core/bot'
import { compare } from '#engine/search/compare'
import { openingOf } from '#engine/search/rollout'
import type { Step } from '../board'
import { ignore } from '../planning/dry-run'
import { dealsAtStake, dealsBrokenBy } from '../promises'
import type { TalkReason } from '../reasons'
import { rules } from '../rules'
import type { Event, Move, MoveOf, Turn, View } from '../schemas'
import type { PublicState } from '../state'
import { choose } from './choose'
import { Negotiator } from './deals/negotiator'
import { chanceToPass } from './chance-to-pass'
import type { BotContext } from './context'
import { SeatKnowledge } from './knowledge'

/** A Split with less chance of passing than this is floated first, to find votes. */
const FLOAT_BELOW = 0.3
const FLOAT_TRIALS = 3
/** The chance to win that a betrayal must gain, at the greatest treachery. */
const LEAST_GAIN_BY_BETRAYAL = 0.003

/** Differs after every step of a turn, and after any deal or gift that may spoil a plan. */
function stepKey({ round, rounds, cash, pieces, deals }: PublicState, step: Step): string {
  return JSON.stringify([round, rounds, cash, deals.length, pieces.map(({ place }) => place), step])
}

/** A bot of any level. */
export class FamilyBot implements Bot<View, Move, Event> {
  readonly #negotiator: Negotiator
  /** The steps of the turn that it has planned, by where each is due. */
  readonly #steps = new Map<string, Move>()

  constructor(readonly context: BotContext) {
    this.#negotiator = new Negotiator(context)
  }

  observe(event: Event): void {
    this.context.memory.observe(event)
  }

  deal(view: View): Move | undefined {
    return this.#negotiator.deal(view)
  }

  decide(view: View): Move {
    const { prompt, meeting, deals, turn } = view
    if (turn && prompt) return this.#steps.get(stepKey(view, turn.step)) ?? this.#planTurn(view)
    // Its floated Split stands, unless a promise has been made that may change its mind.
    if (prompt?.kind === 'propose' && meeting?.split && deals.length === 0) {
      return { type: 'propose', shares: meeting.split.shares }
    }
    const move = at(this.#choose(view), 0)
    return move.type === 'propose' && this.#floats(view, move) ? { ...move, type: 'float' } : move
  }

  explain(move: Move, view: View): Explanation | undefined {
    if (rules.isStanding?.(move)) return this.#negotiator.explanation
    const say = (reason: TalkReason): Explanation => ({ reason })
    if (move.type === 'float') return say('float')
    const [broken] = dealsBrokenBy(view, move)
    if (!broken) return undefined
    return say(this.context.memory.relations.isWrongedBy(broken.payer) ? 'retaliation' : 'betrayal')
  }

  /** It keeps its word, unless it is treacherous and breaking it clearly pays. */
  #choose(view: View): Move[] {
    const { context } = this
    const { treachery } = context.temperament
    const faithful = choose(context, view)
    if (treachery <= 0 || dealsAtStake(view).length === 0) return faithful
    const faithless = choose(context, view, true)
    if (!faithless.some((move) => dealsBrokenBy(view, move).length > 0)) return faithful
    const { search, seat } = new SeatKnowledge(context, view)
    const both = [openingOf(seat, faithful), openingOf(seat, faithless)] as const
    const { gain } = compare(search, both, 2 * context.manner.appraisals, context.random)
    return gain * treachery > LEAST_GAIN_BY_BETRAYAL ? faithless : faithful
  }

  #planTurn(view: View): Move {
    const moves = this.#choose(view)
    const knowledge = new SeatKnowledge(this.context, view)
    const state = knowledge.invent(this.context.random)
    this.#steps.clear()
    for (const move of moves) {
      this.#steps.set(stepKey(state, (state.stage as Turn).step), move)
      rules.play(state, knowledge.seat, move, ignore)
    }
    return at(moves, 0)
  }

  #floats(view: View, move: MoveOf<'propose'>): boolean {
    const { lesson, meeting } = view
    // Only a meeting's first Chairman floats, or the table would wait too long.
    if (lesson || meeting?.floats !== 0 || meeting.chaired.length > 1) return false
    return chanceToPass(new SeatKnowledge(this.context, view), move, FLOAT_TRIALS) < FLOAT_BELOW
  }
}
