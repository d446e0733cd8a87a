import type { Bot, BotSetup } from '#engine/core/bot'
import { pick, sample, type Random } from '#engine/core/random'
import { cardsOf, CONVOY_SIZE, IN_WAREHOUSE, type Card, type Pile } from '../cards'
import type { Event, Move, Prompt, Source, View } from '../schemas'
import { bribeValue } from './bargaining'
import { explain } from './explain'
import { Memory } from './memory'

/** A newcomer: it plays from what is in front of it, and remembers only who cheated it. */
export function easyBot({ random, seat, seats, temperament }: BotSetup): Bot<View, Move, Event> {
  const nerve = 0.1 * temperament.nerve
  const memory = new Memory()
  return {
    observe: (event) => void memory.events.push(event),
    explain: (move, view) => explain(move, view, memory.position(view).ledger),
    decide(view) {
      const { prompt, hand, warehouse, convoy } = view
      if (!prompt || !hand || !warehouse) throw new Error('This seat has not been asked')
      const { bargaining } = memory.position(view).ledger
      const closing = view.deck <= 2 * seats
      const size = convoy?.turned.length ?? 0
      switch (prompt.kind) {
        case 'turn': {
          const cards = closing ? clearOut(hand) : load(hand, random() < 0.5 + nerve, random)
          const due = cards.length === CONVOY_SIZE.max || (closing && hand.illegal > 0)
          if (prompt.ship && (due || prompt.draw.length === 0)) return { type: 'ship', cards }
          return draw(view, prompt.draw, closing) ?? { type: 'pass' }
        }
        case 'secondDraw':
          return draw(view, prompt.draw, closing) ?? { type: 'stopDrawing' }
        case 'checkpoint': {
          const grudge = bargaining.brokenBy(view.turn, seat) ? 0.1 * (1 + temperament.spite) : 0
          const controller = sample(random, prompt.controllers, 1)[0]
          return controller && random() < size / (seats + 6) + nerve + grudge
            ? { type: 'throw', controller }
            : { type: 'wave' }
        }
        case 'offer': {
          const officer = convoy?.stop?.officer ?? seat
          return bargaining.brokenBy(officer, seat)
            ? { type: 'offerNothing' }
            : offer(view, warehouse)
        }
        case 'answer':
          return answer(view, prompt, Math.round(1.5 * size + temperament.greed))
        case 'inspection':
          return { type: 'turnOver', index: pick(random, prompt.faceDown) }
      }
    },
  }
}

/** Illegal goods with legal ones for cover, or legal goods alone if there are enough. */
function load(hand: Pile, smuggling: boolean, random: Random): Card[] {
  const { legal, illegal } = hand
  const contraband = Array<Card>(smuggling || legal < CONVOY_SIZE.min ? illegal : 0).fill('illegal')
  const goods = [...contraband, ...Array<Card>(legal).fill('legal')].slice(0, CONVOY_SIZE.max)
  const controllers = cardsOf({ ...hand, legal: 0, illegal: 0 })
  return [...goods, ...sample(random, controllers, CONVOY_SIZE.min - goods.length)]
}

/** Near the end everything is worth more in the warehouse, and illegal goods most of all. */
function clearOut(hand: Pile): Card[] {
  const others = cardsOf({ ...hand, illegal: 0 }).reverse()
  return [...Array<Card>(hand.illegal).fill('illegal'), ...others].slice(0, CONVOY_SIZE.max)
}

/** A Lieutenant if there is one, then a blind card, then any good; near the end, no risks. */
function draw({ display }: View, sources: Source[], closing: boolean): Move | undefined {
  const wishes = closing ? ['lieutenant', 'legal'] : ['lieutenant', 'deck', 'illegal', 'legal']
  for (const wish of wishes) {
    const from = sources.find((source) => (source === 'deck' ? source : display[source]) === wish)
    if (from !== undefined) return { type: 'draw', from }
  }
}

/** Up to $3k of the warehouse for each illegal good in the convoy, and $2k to open with. */
function offer({ convoy }: View, warehouse: Pile): Move {
  const illegal = convoy?.cards?.filter((card) => card === 'illegal').length ?? 0
  let budget = Math.min(3 * illegal, convoy?.stop?.price ?? 2 * illegal)
  const cards: Card[] = []
  for (const card of cardsOf(warehouse).reverse()) {
    if (IN_WAREHOUSE[card] > budget) continue
    budget -= IN_WAREHOUSE[card]
    cards.push(card)
  }
  return cards.length > 0 ? { type: 'offer', hand: [], warehouse: cards } : { type: 'offerNothing' }
}

function answer({ convoy }: View, prompt: Prompt & { kind: 'answer' }, price: number): Move {
  const bribe = convoy?.stop?.offer
  if (bribe && bribeValue(bribe) >= price) return { type: 'accept' }
  const firstOffer = bribe && prompt.price && convoy.stop?.answers === 1
  return firstOffer ? { type: 'namePrice', price } : { type: 'inspect' }
}
