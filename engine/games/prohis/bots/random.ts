import type { Bot, BotSetup } from '#engine/core/bot'
import { between, pick, sample, type Random } from '#engine/core/random'
import { cardsOf, type Card, type Pile } from '../cards'
import type { Event, Move, View } from '../schemas'

function someOf(random: Random, pile: Pile): Card[] {
  return cardsOf(pile).filter(() => random() < 0.5)
}

/** Any move that the prompt offers has a chance. */
export function randomMove({ prompt, hand, warehouse }: View, random: Random): Move {
  if (!prompt || !hand || !warehouse) throw new Error('This seat has not been asked')
  const moves: Move[] = []
  switch (prompt.kind) {
    case 'turn':
      for (const from of prompt.draw) moves.push({ type: 'draw', from })
      if (prompt.pass) moves.push({ type: 'pass' })
      if (prompt.ship && (moves.length === 0 || random() < 0.6)) {
        const count = between(random, prompt.ship.min, prompt.ship.max)
        return { type: 'ship', cards: sample(random, cardsOf(hand), count) }
      }
      break
    case 'secondDraw':
      for (const from of prompt.draw) moves.push({ type: 'draw', from })
      moves.push({ type: 'stopDrawing' })
      break
    case 'checkpoint':
      for (const controller of prompt.controllers) moves.push({ type: 'throw', controller })
      moves.push({ type: 'wave' })
      break
    case 'offer': {
      if (random() < 0.5) return { type: 'offerNothing' }
      const bribe = { hand: someOf(random, hand), warehouse: someOf(random, warehouse) }
      const empty = bribe.hand.length + bribe.warehouse.length === 0
      return empty ? { type: 'offerNothing' } : { type: 'offer', ...bribe }
    }
    case 'answer':
      moves.push({ type: 'inspect' })
      if (prompt.accept) moves.push({ type: 'accept' })
      if (prompt.price) {
        moves.push({
          type: 'namePrice',
          price: between(random, prompt.price.min, prompt.price.max),
        })
      }
      break
    case 'inspection':
      for (const index of prompt.faceDown) moves.push({ type: 'turnOver', index })
  }
  return pick(random, moves)
}

export function randomBot({ random }: BotSetup): Bot<View, Move, Event> {
  return { decide: (view) => randomMove(view, random) }
}
