// A player that prices every choice, and expects its rivals to read it as it reads them.
import { at } from '#engine/core/at'
import type { BotMaker } from '#engine/core/bot'
import { everySeat, type Seat } from '#engine/core/game'
import { CARDS, cardsOf, CONTROLLERS, IN_HAND, IN_WAREHOUSE } from '#engine/games/prohis/cards'
import { pileOf, size, TURNS_OVER, worth } from '#engine/games/prohis/cards'
import type { Controller, Pile } from '#engine/games/prohis/cards'
import type { Event, Move, Source, View } from '#engine/games/prohis/schemas'
import { Belief, DECK, handfuls, minus } from './beliefs'

/** Sums are in $k. Those for cards in hand hold while the deck is long, and fade as it runs out. */
export interface Style {
  illegalInHand: number
  legalInHand: number
  /** What a controller is worth in hand beyond its score. */
  controllerInHand: number
  /** What a turn spent on shipping must earn. */
  turnCost: number
  /** What a stop must be expected to earn. */
  stopCost: number
  /** The odds that a rival who could ship clean smuggles. */
  smuggling: number
  /** How likely a rival is to throw, as log-odds, and how much a promising stop adds to them. */
  watchfulness: number
  shrewdness: number
  /** The part of its expected loss that it offers as a bribe. */
  bribery: number
  /** How much of a rival's gain counts as its own loss. */
  spite: number
}

const logistic = (x: number): number => 1 / (1 + Math.exp(-x))
const cargo = (convoy: Pile): number => worth(convoy, IN_WAREHOUSE)

function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score)
  return items[scores.indexOf(Math.max(...scores))]
}

/** P12 to P14: an illegal good must come up before any informant. */
function seizureChance(convoy: Pile, controller: Controller): number {
  const count = size(convoy)
  let [seized, stillLegal] = [0, 1]
  for (let turned = 0; turned < Math.min(count, TURNS_OVER[controller]); turned++) {
    seized += (stillLegal * convoy.illegal) / (count - turned)
    stillLegal *= Math.max(0, convoy.legal - turned) / (count - turned)
  }
  return seized
}

export function playerOf(style: Style): BotMaker<View, Move, Event> {
  return ({ seat, seats, random }) => {
    const beliefs = everySeat(seats).map(() => new Belief())
    const smuggling = everySeat(seats).map(() => style.smuggling)
    const rivals = everySeat(seats).filter((one) => one !== seat)
    const spite = (style.spite * 3) / (seats - 1)
    let watchfulness = style.watchfulness
    let expectedStop = 0
    let deck = Infinity
    let turned = pileOf()
    for (const belief of beliefs) for (let dealt = 0; dealt < 4; dealt++) belief.drawBlind()

    /** From 1 while there is time to ship everything, to 0 when this may be the last turn. */
    const timeLeft = (): number => Math.max(0, Math.min(1, (deck - seats) / (3.5 * seats)))

    function handValues(): Pile {
      const time = timeLeft()
      const kept = style.controllerInHand * time
      return {
        legal: style.legalInHand * time,
        illegal: IN_HAND.illegal + (style.illegalInHand - IN_HAND.illegal) * Math.sqrt(time),
        lieutenant: IN_HAND.lieutenant + 1.2 * time + kept / 2,
        captain: IN_HAND.captain + kept,
        inspector: IN_HAND.inspector + kept,
      }
    }

    const smugglingOdds = (shipper: Seat): number => at(smuggling, shipper) * (4 - 3 * timeLeft())

    /** What an officer gains by inspecting, against a wave. */
    function stopWorth(belief: Belief, controller: Controller): number {
      const held = handValues()[controller]
      return belief.expect(({ convoy }) => {
        const seized = seizureChance(convoy, controller)
        const prize = (1 + spite) * cargo(convoy) + IN_WAREHOUSE[controller] - held
        return seized * prize - (1 - seized) * (1 + spite) * held
      })
    }

    /** The chance that each rank is the one that stops a convoy of its own of this size. */
    function stopChances(count: number): [Controller, number][] {
      const seen = at(beliefs, seat).afterShipping(count, smugglingOdds(seat))
      let unstopped = 1
      return [...CONTROLLERS].reverse().map((controller) => {
        const eager = logistic(watchfulness + style.shrewdness * stopWorth(seen, controller))
        const before = unstopped
        for (const rival of rivals)
          unstopped *=
            1 - eager * at(beliefs, rival).expect(({ hand }) => Math.sign(hand[controller]))
        return [controller, before - unstopped]
      })
    }

    /** What the shipper loses by an inspection, against a wave. */
    function inspectionLoss(convoy: Pile, controller: Controller): number {
      const seized = seizureChance(convoy, controller)
      const lost = (1 + spite) * cargo(convoy) + 2 * spite
      return seized * lost - (1 - seized) * (1 + spite) * handValues()[controller]
    }

    function bestConvoy(hand: Pile): { convoy: Pile; gain: number; stopped: number } | undefined {
      const values = handValues()
      const options = [2, 3, 4].flatMap((count) => {
        if (count > size(hand)) return []
        const stops = stopChances(count)
        const stopped = stops.reduce((total, [, chance]) => total + chance, 0)
        return handfuls(hand, count).map((convoy) => {
          let gain = cargo(convoy) - worth(convoy, values) + 0.5 * random()
          for (const [rank, chance] of stops) gain -= chance * inspectionLoss(convoy, rank)
          return { convoy, gain, stopped }
        })
      })
      return bestOf(options, ({ gain }) => gain)
    }

    function bestDraw(view: View, sources: Source[]): { from: Source; gain: number } | undefined {
      const values = handValues()
      values.illegal -= 0.5 * Math.max(0, (view.hand?.illegal ?? 0) - 1)
      const options = sources.map((from) => {
        const card = from === 'deck' ? null : view.display[from]
        return { from, gain: card ? values[card] : worth(DECK, values) }
      })
      return bestOf(options, ({ gain }) => gain)
    }

    function takeTurn(view: View, sources: Source[], mayPass: boolean): Move {
      const hand = view.hand ?? pileOf()
      const ship = bestConvoy(hand)
      const draw = bestDraw(view, sources)
      const room = Math.min(1, (8 - size(hand)) / 2)
      const drawing = draw ? room * (draw.gain + style.turnCost * timeLeft()) : -Infinity
      if (ship && ship.gain > Math.max(drawing, mayPass ? 0 : -Infinity)) {
        expectedStop = ship.stopped
        return { type: 'ship', cards: cardsOf(ship.convoy) }
      }
      return draw && (!mayPass || drawing >= 0)
        ? { type: 'draw', from: draw.from }
        : { type: 'pass' }
    }

    /** Illegal goods from the hand go first: they are worth more to the officer than to the shipper. */
    function bribe({ convoy, hand, warehouse }: View): Move {
      if (!convoy?.stop || !hand || !warehouse) return { type: 'offerNothing' }
      const { controller, answers } = convoy.stop
      const loss = inspectionLoss(pileOf(convoy.cards ?? []), controller)
      let budget = (style.bribery * loss * (answers + 3)) / 5
      const values = handValues()
      const offered = { hand: pileOf(), warehouse: pileOf() }
      const stock = [
        ['hand', 'illegal', hand, values],
        ['warehouse', 'illegal', warehouse, IN_WAREHOUSE],
        ['hand', 'legal', hand, values],
        ['warehouse', 'legal', warehouse, IN_WAREHOUSE],
      ] as const
      for (const [from, card, pile, prices] of stock) {
        const cost = prices[card] + spite * IN_WAREHOUSE[card]
        for (; offered[from][card] < pile[card] && cost <= budget; offered[from][card]++)
          budget -= cost
      }
      if (size(offered.hand) + size(offered.warehouse) === 0) return { type: 'offerNothing' }
      return { type: 'offer', hand: cardsOf(offered.hand), warehouse: cardsOf(offered.warehouse) }
    }

    function answer({ convoy, turn }: View, mayHaggle: boolean): Move {
      if (!convoy?.stop) return { type: 'inspect' }
      const { controller, offer } = convoy.stop
      const inspecting = stopWorth(at(beliefs, turn), controller)
      const offered = offer ? cargo(pileOf([...offer.hand, ...offer.warehouse])) : 0
      const taking = offered + spite * cargo(pileOf(offer?.warehouse))
      if (mayHaggle && (!offer || taking < inspecting + 2) && convoy.stop.answers < (offer ? 3 : 2))
        return { type: 'namePrice', price: Math.max(offered + 1, Math.ceil(inspecting)) }
      return offer && taking >= inspecting ? { type: 'accept' } : { type: 'inspect' }
    }

    function decide(view: View): Move {
      const prompt = view.prompt as NonNullable<View['prompt']>
      deck = view.deck
      switch (prompt.kind) {
        case 'turn':
          return takeTurn(view, prompt.draw, prompt.pass)
        case 'secondDraw': {
          const draw = bestDraw(view, prompt.draw)
          return draw && draw.gain > 0 ? { type: 'draw', from: draw.from } : { type: 'stopDrawing' }
        }
        case 'checkpoint': {
          const belief = at(beliefs, view.turn)
          const good = prompt.controllers.filter((one) => stopWorth(belief, one) > style.stopCost)
          // Only the highest card thrown makes the stop.
          const controller = bestOf(good, (one) => stopWorth(belief, one) * (2 + TURNS_OVER[one]))
          return controller ? { type: 'throw', controller } : { type: 'wave' }
        }
        case 'offer':
          return bribe(view)
        case 'answer':
          return answer(view, prompt.price !== null)
        case 'inspection':
          return { type: 'turnOver', index: at(prompt.faceDown, 0) }
      }
    }

    let hasAnswered = false
    function observeConvoy(event: Extract<Event, { shipper: Seat }>): void {
      const { shipper } = event
      const belief = at(beliefs, shipper)
      if (shipper === seat && (event.type === 'stopped' || event.type === 'wavedThrough'))
        watchfulness += Number(event.type === 'stopped') - expectedStop
      if (event.type === 'shipped') {
        beliefs[shipper] = belief.afterShipping(event.size, smugglingOdds(shipper))
        turned = pileOf()
        hasAnswered = false
      } else if (event.type === 'stopped') {
        event.thrown.forEach((card, one) => {
          if (card) at(beliefs, one).weigh(({ hand }) => Math.sign(hand[card]))
        })
        at(beliefs, event.officer).lose(event.controller)
      } else if (event.type === 'offered' && !hasAnswered) {
        hasAnswered = true
        const [ifDirty, ifClean] = event.bribe ? [0.55, 0.12] : [0.45, 0.88]
        belief.weigh(({ convoy }) => (convoy.illegal > 0 ? ifDirty : ifClean))
      } else if (event.type === 'turnedOver') {
        belief.weigh(({ convoy }) => minus(convoy, turned)[event.card])
        turned[event.card]++
      } else if ('size' in event) {
        const { cards } = event
        if (event.type === 'bribed') {
          for (const card of event.bribe.hand) belief.lose(card)
          at(beliefs, event.officer).gain(event.controller)
        }
        if (event.type === 'cleared') belief.gain(event.controller)
        if (event.type === 'cleared' || event.type === 'seized')
          smuggling[shipper] = at(smuggling, shipper) * (event.type === 'seized' ? 1.5 : 0.6)
        if (cards && shipper !== seat) {
          const shown = pileOf(cards)
          belief.weigh(({ convoy }) => Number(CARDS.every((card) => convoy[card] === shown[card])))
        }
        belief.endConvoy()
      }
    }

    return {
      observe(event) {
        if (event.type === 'took') at(beliefs, event.seat).gain(event.card)
        else if (event.type === 'drewBlind') at(beliefs, event.seat).drawBlind()
        else if ('shipper' in event) observeConvoy(event)
      },
      decide,
    }
  }
}
