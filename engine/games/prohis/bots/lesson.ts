import { at } from '#engine/core/at'
import type { Bot, BotSetup } from '#engine/core/bot'
import { LEARNER } from '#engine/core/lesson'
import { cardsOf, pileOf, type Card } from '../cards'
import type { Event, Move, View } from '../schemas'

const PRICE_NAMED = 3

/**
 * Stops the learner's first two convoys, haggles over one and searches the other. It ships early
 * and often, smuggles, bribes when stopped, and leaves every other convoy to the learner to stop.
 */
export function lessonBot({ seat }: BotSetup): Bot<View, Move, Event> {
  let [learnerStopped, shipped, drewLast] = [0, 0, true]

  /** The first has liquor in it if there is any, and the second an informant. */
  function convoy(hand: Card[]): Card[] {
    const goods = hand.filter((card) => card === 'legal' || card === 'illegal').reverse()
    const informant = shipped === 1 && hand.includes('captain')
    return informant ? [...goods.slice(0, 1), 'captain'] : goods.slice(0, 2)
  }

  function decide({ prompt, turn, convoy: onRoad, ...view }: View): Move {
    const hand = cardsOf(view.hand ?? pileOf())
    const answers = onRoad?.stop?.answers ?? 0
    switch (prompt?.kind) {
      case 'turn': {
        const cards = convoy(hand)
        if (cards.length === 2 && drewLast) return { type: 'ship', cards }
        if (prompt.draw.length > 0) return { type: 'draw', from: at(prompt.draw, 0) }
        return prompt.ship ? { type: 'ship', cards: hand.slice(0, 2) } : { type: 'pass' }
      }
      case 'checkpoint': {
        const controller = prompt.controllers.at(-1)
        const stops = controller && turn === LEARNER && learnerStopped < 2 && seat === LEARNER + 1
        return stops ? { type: 'throw', controller } : { type: 'wave' }
      }
      case 'offer': {
        const cards = hand.filter((card) => card !== 'captain').slice(0, answers === 0 ? 1 : 2)
        return cards.length > 0
          ? { type: 'offer', hand: cards, warehouse: [] }
          : { type: 'offerNothing' }
      }
      case 'answer':
        if (learnerStopped > 1) return { type: 'inspect' }
        if (answers === 1) return { type: 'namePrice', price: PRICE_NAMED }
        return { type: prompt.accept ? 'accept' : 'inspect' }
      case 'inspection':
        return { type: 'turnOver', index: at(prompt.faceDown, 0) }
      default:
        return { type: 'stopDrawing' }
    }
  }

  return {
    decide,
    observe(event) {
      if (event.type === 'stopped' && event.shipper === LEARNER) learnerStopped++
      if (event.type === 'shipped' && event.shipper === seat)
        [shipped, drewLast] = [shipped + 1, false]
      if ((event.type === 'took' || event.type === 'drewBlind') && event.seat === seat)
        drewLast = true
    },
  }
}
