import * as z from 'zod'
import { countSchema as count, MOST_SEATS } from '../core/schemas'
import { address, face, id, name, token, word } from './fields'

export const profileSchema = z.object({
  name,
  face: face.nullable(),
  /** A language tag. Null follows the device, and so does a language that this release lacks. */
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i)
    .nullable(),
  sound: z.boolean(),
  /** Newest first. `address` is `here` for one's own host, whose port may change. */
  tickets: z
    .array(z.object({ address, table: id, tokens: z.array(token).max(MOST_SEATS) }))
    .max(200),
  /** The player's own record, by game. */
  record: z.record(word, z.object({ played: count, won: count, best: z.int() })),
  /** The ids of the ladder's tables that the player has beaten, by game. */
  ladder: z.record(word, z.array(word).max(200)),
  /** The latest matches in the record, so that a reload does not count one twice. */
  counted: z.array(id).max(200),
})

/** What a device remembers of its player: in the data folder for the app, else in `localStorage`. */
export type Profile = z.infer<typeof profileSchema>
