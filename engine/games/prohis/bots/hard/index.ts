import { at } from '#engine/core/at'
import type { Bot, BotSetup } from '#engine/core/bot'
import type { Random } from '#engine/core/random'
import type { Event, Move, Prompt, View } from '../../schemas'
import { cargoesIn } from '../cargo'
import { amongTheBest, best, drawIndex } from '../chance'
import { secondDraws } from '../drawing'
import { answer, bestOffer } from '../haggling'
import { countingBot, stopOf, type Position } from '../judgement'
import { weigh, withoutShipping } from '../normal'
import { unpack } from '../packed'
import { shipOption } from '../shipping'
import { mixConvoys } from './bluffing'
import { Dossier } from './dossier'
import { isEndgame, search } from './endgame'
import { answersToConvoy, leastBribe } from './policing'

/** In $k: how close two options must be for the choice to go either way. */
const BLUR = 0.15

/** In $k: what it wants to be left with, of what a bribe saves. */
const MARGIN = 2

/** The share of a deal's gain that is still to be had after a refusal. */
const PROBING = 0.8

export function hardBot(setup: BotSetup): Bot<View, Move, Event> {
  return countingBot(setup, (ledger) => {
    const dossier = new Dossier(ledger)
    return {
      observe: (event) => dossier.observe(event),
      choose: (position) => choose(position, dossier, setup.random),
    }
  })
}

function choose(position: Position, dossier: Dossier, random: Random): Move {
  const { prompt } = position
  switch (prompt.kind) {
    case 'turn':
      return takeTurn(position, prompt, dossier, random)
    case 'checkpoint':
      return amongTheBest(random, answersToConvoy(position, dossier), BLUR).move
    case 'offer':
      return offer(position, dossier)
    case 'answer':
      return answer(position, leastBribe(position, dossier)).move
    case 'secondDraw': {
      const options = secondDraws(position, prompt.draw)
      return isEndgame(position) ? search(position, dossier, options, random) : best(options).move
    }
    case 'inspection':
      return amongTheBest(random, weigh(position), BLUR).move
  }
}

function takeTurn(
  position: Position,
  prompt: Prompt & { kind: 'turn' },
  dossier: Dossier,
  random: Random,
): Move {
  const waits = withoutShipping(position, prompt)
  const plans = mixConvoys(position, dossier, Math.max(...waits.map(({ gain }) => gain)))
  const chances = plans.map(({ chance }) => chance)
  const { cargo } = at(plans, drawIndex(random(), chances))
  if (!isEndgame(position)) {
    return cargo ? { type: 'ship', cards: unpack(cargo.cards) } : best(waits).move
  }

  // The playouts decide whether to ship. They hide nothing, so the mix still decides what.
  const road = dossier.road(position.seat)
  const cargoes = cargo ? [cargo] : cargoesIn(position.hand)
  const convoys = cargoes.map((each) => shipOption(position, each, road))
  return search(position, dossier, convoys.length > 0 ? [...waits, best(convoys)] : waits, random)
}

function offer(position: Position, { bargaining }: Dossier): Move {
  const { officer, price } = stopOf(position)
  const takes = bargaining.takes(officer)
  const terms = { margin: MARGIN, later: 0 }
  if (price !== null) {
    const trust = position.ledger.word.brokenBy(officer) ? 0 : 0.9
    const taken = (sum: number): number =>
      sum < price ? takes(sum) / 2 : Math.max(trust, takes(sum))
    return bestOffer(position, taken, terms).move
  }
  // As far as the officer would answer with a price, a low offer costs nothing to try.
  const earnest = bestOffer(position, takes, terms)
  const later = PROBING * bargaining.patience(officer) * earnest.gain
  const probe = bestOffer(position, takes, { ...terms, later })
  return probe.move.type === 'offer' ? probe.move : earnest.move
}
