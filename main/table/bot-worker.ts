import { parentPort } from 'node:worker_threads'
import type { Bot } from '#engine/core/bot'
import { seededRandom } from '#engine/core/random'
import { findGame } from '#engine/games/index'
import type { Character, Conclusion, Thought } from './thought'

const bots = new Map<number, Bot>()

function makeBot({ game, level, seed, ...setup }: Character): Bot | undefined {
  return findGame(game)?.bots[level]({ ...setup, random: seededRandom(seed) })
}

function conclude(thought: Exclude<Thought, { forget: number }>): Conclusion {
  try {
    const bot = thought.character ? makeBot(thought.character) : bots.get(thought.mind)
    if (!bot) return { failure: 'there is no such bot' }
    bots.set(thought.mind, bot)
    for (const event of thought.events) bot.observe?.(event)
    return { move: bot[thought.question]?.(thought.view) }
  } catch (error) {
    return { failure: error instanceof Error ? (error.stack ?? error.message) : String(error) }
  }
}

parentPort?.on('message', (thought: Thought) => {
  if ('forget' in thought) bots.delete(thought.forget)
  else parentPort?.postMessage(conclude(thought))
})
