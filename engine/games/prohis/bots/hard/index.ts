import { at } from '../../../../core/at'
import type { Bot, BotSetup } from '../../../../core/bot'
import type { Random } from '../../../../core/random'
import { MOST_ANSWERS } from '../../cards'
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

/** In $k. Tuned by play. */
export const HARD = {
  /** What it wants to be left with, of what a bribe saves. */
  margin: 1,
  /** The share of a deal's gain that is still to be had after a refusal. */
  probing: 0.8,
  /** What it adds to a draw against a convoy, since its convoys are better chosen. */
  patience: 0,
  /** What it adds to the least bribe that it takes. */
  wariness: 0,
}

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
      return answer(position, leastBribe(position, dossier) + HARD.wariness).move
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
  const waitGain =
    Math.max(...waits.map(({ gain }) => gain)) + HARD.patience * position.outlook.second
  const plans = mixConvoys(position, dossier, waitGain)
  const { cargo } = at(
    plans,
    drawIndex(
      random(),
      plans.map(({ chance }) => chance),
    ),
  )
  if (!isEndgame(position))
    return cargo ? { type: 'ship', cards: unpack(cargo.cards) } : best(waits).move

  const road = dossier.road(position.seat)
  const convoys = cargo
    ? [shipOption(position, cargo, road)]
    : cargoesIn(position.hand).map((each) => shipOption(position, each, road))
  return search(
    position,
    dossier,
    [...waits, ...(convoys.length > 0 ? [best(convoys)] : [])],
    random,
  )
}

/** While the officer is likely to name a price, a low offer costs nothing to try. */
function offer(position: Position, dossier: Dossier): Move {
  const { officer, price, answers } = stopOf(position)
  const takes = dossier.takes(officer)
  const trusted = position.ledger.word.brokenBy(officer) ? Infinity : (price ?? Infinity)
  const taken = (sum: number): number => Math.max(takes(sum), sum >= trusted ? 0.9 : 0)
  const { margin, probing } = HARD
  const final = bestOffer(position, taken, { margin, later: 0 })
  if (answers + 1 === MOST_ANSWERS || final.move.type !== 'offer') return final.move
  const later = probing * dossier.patience(officer) * final.gain
  const probe = bestOffer(position, taken, { margin, later })
  return probe.move.type === 'offer' ? probe.move : final.move
}
