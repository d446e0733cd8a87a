import type { Bot, BotSetup } from '#engine/core/bot'
import type { Event, Move, Prompt, View } from '../schemas'
import type { Option } from './advice'
import { cargoesIn } from './cargo'
import { amongTheBest, best } from './chance'
import { drawOptions, secondDraws } from './drawing'
import { answer, fairPrice, offer, officerStakes } from './haggling'
import { countingBot, stopOf, type Position } from './judgement'
import { inHand } from './packed'
import { roadAhead, shipOption } from './shipping'
import { checkpointOptions } from './throwing'
import { handWorth, PACE } from './worth'

/** In $k: how close two options must be for the choice to go either way. */
export const BLUR = { turn: 0.5, checkpoint: 1 }

/** If everyone else passes too, the hand scores as it stands. */
function pass({ view, hand, outlook, ledger }: Position): Option {
  const ends = PACE.passing ** (ledger.seats - 1 - view.passes)
  const gain = ends * (inHand(hand) - handWorth(hand, outlook))
  return { move: { type: 'pass' }, reason: { code: 'nothingToGain' }, gain }
}

/** The ways to spend a turn without shipping: none, if the hand is full and it is too early. */
export function withoutShipping(position: Position, prompt: Prompt & { kind: 'turn' }): Option[] {
  return [...drawOptions(position, prompt.draw), ...(prompt.pass ? [pass(position)] : [])]
}

/** The moves worth a thought, each weighed by counting cards and by rules of thumb. */
export function weigh(position: Position): Option[] {
  const { prompt, view, ledger, seat, hand } = position
  switch (prompt.kind) {
    case 'turn': {
      const road = roadAhead(ledger, seat)
      const convoys = cargoesIn(hand).map((cargo) => shipOption(position, cargo, road))
      const waits = withoutShipping(position, prompt)
      return waits.length > 0 ? [best(waits), ...convoys] : convoys
    }
    case 'secondDraw':
      return [best(secondDraws(position, prompt.draw))]
    case 'checkpoint':
      return checkpointOptions(position)
    case 'offer':
      return [offer(position)]
    case 'answer': {
      const suspicion = ledger.suspicion(view.turn, stopOf(position).size)
      return [answer(position, fairPrice(suspicion, officerStakes(position)))]
    }
    case 'inspection':
      return prompt.faceDown.map((index) => ({
        move: { type: 'turnOver', index },
        reason: { code: 'anyCard' },
        gain: 0,
      }))
  }
}

export function normalBot(setup: BotSetup): Bot<View, Move, Event> {
  return countingBot(setup, () => ({
    choose(position) {
      const blur = position.prompt.kind === 'turn' ? BLUR.turn : BLUR.checkpoint
      return amongTheBest(setup.random, weigh(position), blur).move
    },
  }))
}
