import { at } from '#engine/core/at'
import type { Bot } from '#engine/core/bot'
import type { Random } from '#engine/core/random'
import { AREAS, MAP } from '../board'
import { suitOf } from '../cards'
import type { Event, Move, View } from '../schemas'
import type { Advice } from './advice'
import { Dealer } from './dealing'
import { positionOf, type Judgement } from './judgement'
import { auditing, call, casting, proposal } from './meeting'
import type { Mind } from './mind'
import { COMMITTEE } from './model/ground'
import { cardsToPlay } from './takings'
import { agendaOf, briefOf, nextStep, type Agenda } from './turn'

/** A Split with less chance of passing than this, in percent, is floated first to find votes. */
const FLOAT_BELOW = 50

/** A bot of any level: it puts each question to its judgement. */
export class Player implements Bot<View, Move, Event> {
  readonly #dealer: Dealer
  #agenda: Agenda | undefined

  constructor(
    readonly mind: Mind,
    readonly judgement: Judgement,
    random: Random,
  ) {
    this.#dealer = new Dealer(mind, judgement, random)
  }

  observe(event: Event): void {
    this.mind.observe(event)
    // A turn is planned once, and again only after a payment, a promise or a change in the game's length.
    if (['turnBegan', 'agreed', 'gave', 'lastRoundCalled'].includes(event.type))
      this.#agenda = undefined
  }

  deal(view: View): Move | undefined {
    return this.#dealer.deal(view)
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
    const { judgement } = this
    if (!prompt) throw new Error('This seat has not been asked')
    if (prompt.kind === 'turn') {
      this.#agenda ??= agendaOf(view, judgement.plan(positionOf(view, this.mind), briefOf(view)))
      return nextStep(view, prompt, this.#agenda)
    }
    const position = positionOf(view, this.mind)
    switch (prompt.kind) {
      case 'station':
        return stationing(view, judgement.station(position))
      case 'propose':
        return proposal(position, prompt, judgement.split(position))
      case 'callVote':
        return call(position, prompt)
      case 'vote':
        return casting(position, prompt, judgement.ballot(position))
      case 'audit':
        return auditing(position, judgement.victim(position))
      case 'playCards':
        return cardsToPlay(position, prompt)
      case 'chooseOrder':
        return { move: { type: 'chooseOrder', go: 'last' }, reason: { code: 'goLast' } }
    }
  }
}

function stationing({ hand }: View, place: number): Advice {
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
