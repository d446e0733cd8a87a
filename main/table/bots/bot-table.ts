import { EVEN_TEMPER, type Level } from '#engine/core/bot'
import { CAST, personaOf, type Portrait } from '#engine/core/cast'
import type { BaseView, Seat, Typed } from '#engine/core/game'
import { seededRandom } from '#engine/core/random'
import type { Seed } from '#engine/core/stream'
import type { ChatLine } from '#engine/protocol/host-messages'
import type { Pace } from '#engine/protocol/words'
import type { Clock } from '../../clock'
import type { Log } from '../../problem'
import type { LiveMatch } from '../match/live-match'
import type { Refused } from '../refusal'
import type { BotWorker } from './worker-client'
import type { Character } from './worker-messages'

/** A table and its host, as far as bots need them. */
export interface BotTable {
  readonly match: LiveMatch
  readonly worker: BotWorker
  readonly clock: Clock
  readonly log: Log
  newSeed(): Seed
  pace(): Pace
  /** Whether a person is connected, and playing the seat themselves. */
  isAttended(seat: Seat): boolean
  /** A television plays every scene in full. */
  isOnTelevision(): boolean
  /** `noted` has the log say that a bot took this decision for the seat's player. */
  play(seat: Seat, prompt: number, move: Typed, noted?: boolean): Refused | undefined
  /** To the table, or to the one seat `to`. */
  say(line: Omit<ChatLine, 'to'>, to?: Seat): void
}

export function characterFor(
  table: BotTable,
  seat: Seat,
  level: Level,
  portrait?: Portrait,
): Character {
  const { game, holders } = table.match.history
  const persona = personaOf(portrait)
  const temperament = persona ? CAST[persona].temperament : EVEN_TEMPER
  return { game: game.id, level, seat, seats: holders.length, seed: table.newSeed(), temperament }
}

/** What is played in place of a bot that has failed, so that the table goes on. */
export function randomMove(table: BotTable, character: Character, view: BaseView): Typed {
  const random = seededRandom(table.newSeed())
  return table.match.history.game.bots.random({ ...character, random }).decide(view)
}
