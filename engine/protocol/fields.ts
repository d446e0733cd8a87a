import * as z from 'zod'
import { LEVELS } from '../core/bot'
import { FACES, PERSONAS } from '../core/cast'
import { countSchema, perSeat, seatSchema, seedSchema } from '../core/schemas'
import { PACES, STAGES } from './words'

/** Of a party, a match or a host. Safe as a file name. */
export const id = z.string().regex(/^[0-9a-f]{16}$/)
export const token = z.string().regex(/^[\w-]{32}$/)
export const guestId = countSchema
/** A party's tables count from 1. */
export const tableNumber = z.int().min(1)
export const word = z.string().regex(/^\w{1,40}$/)
export const version = z.string().regex(/^[\w.+-]{1,40}$/)
/** `host:port` */
export const address = z.string().max(300)

/** As the host sends it. What a guest sends is measured by the table, which can say why not. */
export const name = z.string().max(500)

export const level = z.enum(LEVELS)
export const face = z.enum(FACES)
export const persona = z.enum(PERSONAS)
export const portrait = z.enum([...PERSONAS, ...FACES])
export const stage = z.enum(STAGES)
export const pace = z.enum(PACES)

/** A running count across the evening's games. A point is a rival beaten. */
export const night = z.object({ games: countSchema, wins: countSchema, points: countSchema })

/** A move or an event. Its game's own schema checks the rest. */
export const typed = z.looseObject({ type: word })
export const options = z.looseObject({ lesson: z.boolean() })

/** A finished game, seed and all, for a page to replay through the rules. */
export const gameRecord = z.object({
  game: word,
  deal: z.object({ seats: countSchema, options, seed: seedSchema }),
  players: perSeat(z.object({ name, portrait })),
  moves: z.array(z.object({ seat: seatSchema, move: typed })),
  /** Each time that a seat got another name, after so many moves. Left out if none did. */
  renamed: z.array(z.object({ moves: countSchema, seat: seatSchema, was: name, name })).optional(),
})
export type GameRecord = z.infer<typeof gameRecord>
