import * as z from 'zod'
import type { Game } from '#engine/core/game'
import { countSchema as count, perSeat, seatSchema } from '#engine/core/schemas'
import { findGame } from '#engine/games/index'
import * as field from '#engine/protocol/fields'

/** What a person or a bot has done this evening. */
export const tallyShape = {
  night: field.night,
  score: count,
  /** The place in their last game of each kind. */
  lastPlaces: z.record(field.word, count),
}

const personSeat = z.object({
  person: field.guestId,
  portrait: field.portrait,
  /** A bot that plays for them for now. */
  bot: field.level.nullable(),
})

const botSeat = z.object({
  person: z.null(),
  portrait: field.portrait,
  bot: field.level,
  name: field.name,
  ...tallyShape,
})

const stage = z.discriminatedUnion('name', [
  z.object({ name: z.literal('lobby') }),
  z.object({
    name: z.literal('playing'),
    save: field.id,
    /** Each device that has been shown a hand of this game, and whose it was then. */
    seen: z.array(z.object({ device: z.string(), seat: seatSchema, name: field.name })),
  }),
  z.object({
    name: z.literal('finished'),
    save: field.id,
    /** The person who finished in each seat. The table's `seats` are by now the next game's. */
    finishers: perSeat(field.guestId.nullable()),
  }),
])

export const tableSchema = z.object({
  number: field.tableNumber,
  game: field.word.refine(findGame),
  options: field.options,
  pace: field.pace,
  seats: perSeat(z.union([personSeat, botSeat])),
  stage,
})

export type Table = z.infer<typeof tableSchema>
export type Occupant = Table['seats'][number]
export type BotOccupant = z.infer<typeof botSeat>
export type Tally = Pick<BotOccupant, keyof typeof tallyShape>

export function newTally(): Tally {
  return { night: { games: 0, wins: 0, points: 0 }, score: 0, lastPlaces: {} }
}

export function newTable(number: number, game: Game): Table {
  const options = { ...game.schemas.options.parse({}) }
  return { number, game: game.id, options, pace: 'relaxed', seats: [], stage: { name: 'lobby' } }
}

export function gameOf(table: Table): Game {
  const game = findGame(table.game)
  if (!game) throw new Error(`There is no game "${table.game}"`)
  return game
}

/** The saved game that the table plays or has just finished. */
export function saveOf({ stage }: Table): string | undefined {
  return stage.name === 'lobby' ? undefined : stage.save
}
