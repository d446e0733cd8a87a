import { findGame } from '#engine/games/index'
import type { Review } from '#engine/protocol/review'
import { decisionsOf } from '#engine/search/decisions'
import { turningPoints } from '#engine/search/turning-points'
import type { ReviewRequest } from './review-request'

/** Runs in a worker thread, which it keeps busy to the end. */
export function runReview(request: ReviewRequest, report: (review: Review) => void): void {
  const { setup, moves, seat, own } = request
  const game = findGame(request.game)
  if (!game) throw new Error(`There is no game "${request.game}"`)
  const decisions = decisionsOf(game, setup, moves, seat, (index) => own.includes(index))
  const steps = turningPoints(game, decisions)
  let step = steps.next()
  for (; !step.done; step = steps.next()) report({ status: 'working', progress: step.value })
  const points = step.value.map((point) => ({
    ...point,
    played: point.played.map((move) => ({ ...move })),
    advised: point.advised.map((move) => ({ ...move })),
  }))
  report({ status: 'done', decisions: decisions.length, points })
}
