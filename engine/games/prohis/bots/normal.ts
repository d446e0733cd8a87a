import type { Bot, BotSetup } from '../../../core/bot'
import type { Event, Move, Prompt, View } from '../schemas'
import type { Option } from './advice'
import { cargoesIn } from './cargo'
import { amongTheBest, best } from './chance'
import { drawOptions, secondDraw } from './drawing'
import { answer, fairPrice, offer, officerStakes } from './haggling'
import { countingBot, stopOf, type Position } from './judgement'
import { roadAhead, shipOption } from './shipping'
import { checkpointOptions } from './throwing'

/** In $k: how close two options must be for the choice to go either way. */
export const BLUR = { turn: 0.4, checkpoint: 0.6 }

const PASS: Option = { move: { type: 'pass' }, reason: { code: 'nothingToGain' }, gain: 0 }

/** The best way to spend a turn without shipping, unless the hand is full and it is too early. */
export function withoutShipping(position: Position, prompt: Prompt & { kind: 'turn' }): Option[] {
  const options = [...drawOptions(position, prompt.draw), ...(prompt.pass ? [PASS] : [])]
  return options.length > 0 ? [best(options)] : []
}

/** The moves worth a thought, each weighed by counting cards and by rules of thumb. */
export function weigh(position: Position): Option[] {
  const { prompt, view, ledger, seat, hand } = position
  switch (prompt.kind) {
    case 'turn': {
      const road = roadAhead(ledger, seat)
      const convoys = cargoesIn(hand).map((cargo) => shipOption(position, cargo, road))
      return [...withoutShipping(position, prompt), ...convoys]
    }
    case 'secondDraw':
      return [secondDraw(position, prompt.draw)]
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
