import type { Explanation, Level, Temperament } from '#engine/core/bot'
import type { BaseView, Seat, Typed } from '#engine/core/game'
import type { Seed } from '#engine/core/stream'
import type { ReviewRequest } from '../../review/review-request'

/** Enough to make a bot. The seed is its own, not the game's. */
export interface Character {
  game: string
  level: Level
  seat: Seat
  seats: number
  seed: Seed
  temperament: Temperament
}

export type Question = 'deal' | 'decide'

/** To the worker. With `character`, the bot is made anew and `events` start from the deal. */
export type BotRequest =
  | { bot: number; question: Question; view: BaseView; events: Typed[]; character?: Character }
  | { forget: number }
  /** Answered with a `Review` at each step. */
  | { review: ReviewRequest }

export type BotReply = { move: Typed | undefined; explanation?: Explanation } | { failure: string }
