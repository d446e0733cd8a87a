import { at } from '#engine/core/at'
import type { Bot } from '#engine/core/bot'
import type { Random } from '#engine/core/random'
import { AREAS, MAP } from '../board'
import { suitOf } from '../cards'
import type { Event, Move, View } from '../schemas'
import type { Advice } from './advice'
import { Negotiator } from './negotiator'
import { positionOf, type Strategy } from './strategy'
import { auditAdvice, orderAdvice, voteAdvice, splitAdvice } from './committee-moves'
import type { Memory } from './memory'
import { COMMITTEE } from './model/encoding'
import { cardsToPlay } from './card-choice'
import { plannedTurnOf, planOptionsOf, nextStep, type PlannedTurn } from './turn'

/** A Split with less chance of passing than this, in percent, is floated first to find votes. */
const FLOAT_BELOW = 50

/** A bot of any level: it turns its strategy's answers into moves. */
export class FamilyBot implements Bot<View, Move, Event> {
  readonly #negotiator: Negotiator
  #plannedTurn: PlannedTurn | undefined

  constructor(
    readonly memory: Memory,
    readonly strategy: Strategy,
    random: Random,
  ) {
    this.#negotiator = new Negotiator(memory, strategy, random)
  }

  observe(event: Event): void {
    this.memory.observe(event)
    // A turn is planned once, and again only after a payment, a promise or a change in the game's length.
    if (['turnBegan', 'agreed', 'gave', 'lastRoundCalled'].includes(event.type))
      this.#plannedTurn = undefined
  }

  deal(view: View): Move | undefined {
    return this.#negotiator.deal(view)
  }

  decide(view: View): Move {
    const { prompt, meeting, deals, lesson } = view
    // Its floated Split stands, unless a promise has been made that may change its mind.
    if (prompt?.kind === 'propose' && meeting?.split && deals.length === 0) {
      return { type: 'propose', shares: meeting.split.shares }
    }
    const { move, reason } = this.advise(view)
    const inDoubt = reason.code === 'bestSplit' && reason.chance < FLOAT_BELOW
    const floats = move.type === 'propose' && inDoubt && meeting?.floats === 0 && !lesson
    return floats ? { ...move, type: 'float' } : move
  }

  advise(view: View): Advice {
    const { prompt } = view
    const { strategy } = this
    if (!prompt) throw new Error('This seat has not been asked')
    if (prompt.kind === 'turn') {
      this.#plannedTurn ??= plannedTurnOf(
        view,
        strategy.plan(positionOf(view, this.memory), planOptionsOf(view)),
      )
      return nextStep(view, prompt, this.#plannedTurn)
    }
    const position = positionOf(view, this.memory)
    switch (prompt.kind) {
      case 'station':
        return stationAdvice(view, strategy.station(position))
      case 'propose':
        return splitAdvice(position, prompt, strategy.split(position))
      case 'callVote':
        return orderAdvice(position, prompt)
      case 'vote':
        return voteAdvice(position, prompt, strategy.ballot(position))
      case 'audit':
        return auditAdvice(position, strategy.victim(position))
      case 'playCards':
        return cardsToPlay(position, prompt)
      case 'chooseOrder':
        return { move: { type: 'chooseOrder', go: 'last' }, reason: { code: 'goLast' } }
    }
  }
}

function stationAdvice({ hand }: View, place: number): Advice {
  if (place === COMMITTEE) {
    return { move: { type: 'stopStationing' }, reason: { code: 'stayForVotes' } }
  }
  const area = at(AREAS, place)
  const racket = MAP[area].bases.find((base) => hand?.some((card) => suitOf(card) === base))
  return {
    move: { type: 'station', area },
    reason: racket ? { code: 'racketBase', area, racket } : { code: 'richArea', area },
  }
}
