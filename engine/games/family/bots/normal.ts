import type { BotSetup } from '#engine/core/bot'
import { heuristicStrategy } from './strategy'
import { Memory } from './memory'
import { TUNED_STYLE } from './model/style'
import { FamilyBot } from './family-bot'

export function normalBot(setup: BotSetup): FamilyBot {
  return new FamilyBot(
    new Memory(setup, TUNED_STYLE),
    heuristicStrategy(setup.random),
    setup.random,
  )
}
