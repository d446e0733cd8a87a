import type { Game, Typed } from '#engine/core/game'
import { findGame } from '#engine/games/index'
import type { GameRecord } from '#engine/protocol/fields'
import { hostMessage, note, type HostMessage } from '#engine/protocol/host-messages'
import type { Review } from '#engine/protocol/review'
import { PROTOCOL } from '#engine/protocol/version'

export const BAD_HOST: HostMessage = { type: 'bye', reason: 'badHost' }

/** These come from the app's own host, and are not another's to say. */
const OWN_REASONS = ['badKey', 'badAddress', 'otherHost']

/**
 * Reads what another host sends on one socket. The page gets only what the schemas let through,
 * so it can trust a relayed frame as far as one from its own host.
 */
export class ForeignFrames {
  #greeted = false
  #match: { game: Game; view: Record<string, unknown> } | undefined

  /** The message to hand on, which is a `bye` if the frame is not fit for a table. */
  read(text: string): HostMessage {
    try {
      return this.#check(hostMessage.parse(JSON.parse(text)))
    } catch {
      return BAD_HOST
    }
  }

  #check(message: HostMessage): HostMessage {
    if (!this.#greeted && message.type !== 'greeting' && message.type !== 'bye') return BAD_HOST
    switch (message.type) {
      case 'greeting':
        this.#greeted = true
        this.#match = undefined
        if (message.protocol === PROTOCOL) return message
        return { type: 'bye', reason: 'otherVersion', version: message.version }
      case 'table': {
        const options = gameNamed(message.table.game).schemas.options.parse(message.table.options)
        return { ...message, table: { ...message.table, options: { ...options } } }
      }
      case 'match': {
        const game = gameNamed(message.game)
        this.#match = { game, view: { ...game.schemas.view.parse(message.view) } }
        return { ...message, view: this.#match.view, log: checkLog(game, message.log) }
      }
      case 'step': {
        if (!this.#match) return BAD_HOST
        const { game, view } = this.#match
        this.#match.view = { ...game.schemas.view.parse({ ...view, ...message.view }) }
        const changed = Object.entries(this.#match.view).filter(([key]) => key in message.view)
        return { ...message, view: Object.fromEntries(changed), log: checkLog(game, message.log) }
      }
      case 'record':
        return { ...message, record: checkRecord(message.record) }
      case 'review':
        if (!this.#match) return BAD_HOST
        return { ...message, review: checkReview(this.#match.game, message.review) }
      case 'bye':
        return OWN_REASONS.includes(message.reason) ? BAD_HOST : message
      default:
        return message
    }
  }
}

function gameNamed(id: string): Game {
  const game = findGame(id)
  if (!game) throw new Error(`No game is called ${id}`)
  return game
}

function checkLog(game: Game, log: Typed[]): { type: string }[] {
  return log.map((entry) => (entry.type === 'note' ? note : game.schemas.event).parse(entry))
}

function checkReview({ schemas }: Game, review: Review): Review {
  if (review.status !== 'done') return review
  const check = (moves: Typed[]): { type: string }[] =>
    moves.map((move) => schemas.move.parse(move))
  const points = review.points.map((point) => ({
    ...point,
    played: check(point.played),
    advised: check(point.advised),
  }))
  return { ...review, points }
}

function checkRecord(record: GameRecord): GameRecord {
  const { schemas, seats } = gameNamed(record.game)
  const { deal, players, moves } = record
  if (deal.seats < seats.min || deal.seats > seats.max || players.length !== deal.seats) {
    throw new Error('The game is not for this many players')
  }
  return {
    ...record,
    deal: { ...deal, options: { ...schemas.options.parse(deal.options) } },
    moves: moves.map(({ seat, move }) => ({ seat, move: { ...schemas.move.parse(move) } })),
  }
}
