import { parentPort } from 'node:worker_threads'
import type { Bot } from '#engine/core/bot'
import { seededRandom } from '#engine/core/random'
import { findGame } from '#engine/games/index'
import { runReview } from '../../review/run-review'
import type { Character, BotReply, BotRequest } from './worker-messages'

const bots = new Map<number, Bot>()

function makeBot({ game, level, seed, ...setup }: Character): Bot | undefined {
  return findGame(game)?.bots[level]({ ...setup, random: seededRandom(seed) })
}

function answer(request: Extract<BotRequest, { bot: number }>): BotReply {
  try {
    const bot = request.character ? makeBot(request.character) : bots.get(request.bot)
    if (!bot) return { failure: 'there is no such bot' }
    bots.set(request.bot, bot)
    for (const event of request.events) bot.observe?.(event)
    const move = bot[request.question]?.(request.view)
    return { move, explanation: move && bot.explain?.(move, request.view) }
  } catch (error) {
    return { failure: error instanceof Error ? (error.stack ?? error.message) : String(error) }
  }
}

parentPort?.on('message', (request: BotRequest) => {
  if ('forget' in request) bots.delete(request.forget)
  else if ('review' in request) runReview(request.review, (step) => parentPort?.postMessage(step))
  else parentPort?.postMessage(answer(request))
})
