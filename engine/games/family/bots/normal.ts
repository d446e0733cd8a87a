import type { BotSetup } from '#engine/core/bot'
import { instinct } from './judgement'
import { Mind } from './mind'
import { SOUND } from './model/style'
import { Player } from './player'

export function normalBot(setup: BotSetup): Player {
  return new Player(new Mind(setup, SOUND), instinct(setup.random), setup.random)
}
