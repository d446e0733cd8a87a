import { pick, sample, type Random } from '#engine/core/random'
import { cardsOf } from '../cards'
import type { Move, View } from '../schemas'

/**
 * A bot that throws a controller, ships or bribes shows what is in the hand, and one that does not
 * shows what is missing. So every automatic move is chosen from what the whole table can see.
 */
export function automaticMove({ prompt, hand }: View, random: Random): Move | undefined {
  switch (prompt?.kind) {
    case 'turn':
      if (prompt.draw.includes('deck')) return { type: 'draw', from: 'deck' }
      if (prompt.pass || !prompt.ship || !hand) return { type: 'pass' }
      // A full hand has to ship: as few cards as it may, by lot.
      return { type: 'ship', cards: sample(random, cardsOf(hand), prompt.ship.min) }
    case 'secondDraw':
      if (prompt.draw.length === 0) return { type: 'stopDrawing' }
      return { type: 'draw', from: pick(random, prompt.draw) }
    case 'checkpoint':
      return { type: 'wave' }
    case 'offer':
      return { type: 'offerNothing' }
    case 'answer':
      return { type: prompt.accept ? 'accept' : 'inspect' }
    case 'inspection':
      return { type: 'turnOver', index: pick(random, prompt.faceDown) }
  }
}

export function continuesDecision(_last: Move, { prompt }: View): boolean {
  return prompt?.kind === 'secondDraw' || prompt?.kind === 'inspection'
}

export function isDecision(_move: Move, { prompt }: View): boolean {
  switch (prompt?.kind) {
    case 'turn':
      return prompt.draw.length > 0 || prompt.ship !== null
    case 'secondDraw':
      return prompt.draw.length > 0
    case 'checkpoint':
      return prompt.controllers.length > 0
    case 'answer':
      return prompt.accept || prompt.price !== null
    default:
      // A convoy is shuffled, so one face-down card is as good as another.
      return prompt?.kind !== 'inspection'
  }
}
