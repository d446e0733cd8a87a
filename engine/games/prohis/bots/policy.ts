import { at } from '#engine/core/at'
import { scores } from '#engine/search/network'
import type { Move } from '../schemas'
import { answerDecision, checkpointDecision } from './officer'
import { offerDecision } from './offers'
import type { Decision, Position } from './position'
import { turnDecision } from './turn'

/** The seat's choice, or its move when there is nothing to weigh. */
export function decisionOf(position: Position): Decision | Move {
  const { prompt } = position.view
  switch (prompt?.kind) {
    case 'turn':
    case 'secondDraw':
      return turnDecision(position, prompt)
    case 'checkpoint':
      return prompt.controllers.length > 0 ? checkpointDecision(position, prompt) : { type: 'wave' }
    case 'offer':
      return offerDecision(position)
    case 'answer':
      if (position.ledger.bargaining.priceMet) return { type: 'accept' }
      return answerDecision(position, prompt)
    case 'inspection':
      // P5: the convoy is shuffled, so one card is as good as another.
      return { type: 'turnOver', index: at(prompt.faceDown, 0) }
    default:
      throw new Error('This seat has not been asked')
  }
}

/** The moves worth a thought. The softmax of their scores is the mix in which they were trained. */
export function weigh(position: Position): { moves: Move[]; scores: number[] } {
  const decision = decisionOf(position)
  if ('type' in decision) return { moves: [decision], scores: [0] }
  return { moves: decision.moves, scores: scores(position.networks[decision.network], decision) }
}
