import * as z from 'zod'
import { countSchema as count, perSeat, seatSchema as seat } from '../core/schemas'
import * as field from './fields'

const { guestId, name, night, portrait, tableNumber, word } = field

/** Someone who has given a name. Televisions are not listed. */
const person = z.object({
  id: guestId,
  name,
  portrait,
  /** The table that they sit at or watch. */
  table: tableNumber,
  seated: z.boolean(),
  away: z.boolean(),
  /** Has the owner's rights. */
  runs: z.boolean(),
  night,
  /** The evening's score: see `gameScore`. */
  score: count,
  /** Their score as a watcher. */
  rightGuesses: count,
})

const table = z.object({
  number: tableNumber,
  game: word,
  size: z.object({ min: count, max: count }),
  stage: field.stage,
  /** `person` is null for a bot. `slow` is as in the table's own `players`. */
  seats: perSeat(z.object({ name, portrait, person: guestId.nullable(), slow: z.boolean() })),
  /** The seats that won, once the game is over. */
  winners: perSeat(z.object({ seat, name })),
})

const evening = z.object({
  /** Those who wait for a seat, the next first. */
  queue: z.array(guestId).max(10_000),
  mostTables: count,
  /** The podium is on show. */
  ended: z.boolean(),
  /** Who runs the party from a phone: the one whom the owner lent it to, or the players chose. */
  runner: guestId.nullable(),
  /** At a host with no owner, the votes for who should run the party. Null at any other. */
  election: z
    .object({
      needed: count,
      votes: z.array(z.object({ voter: guestId, candidate: guestId })).max(10_000),
    })
    .nullable(),
})

const key = z.string().regex(/^\d{1,15}$/)

/** The entries that changed, by person's id and table's number. Null for one that has gone. */
export const partyPatch = z.object({
  people: z.record(key, person.nullable()).optional(),
  tables: z.record(key, table.nullable()).optional(),
  evening: evening.optional(),
})

export type PartyPerson = z.infer<typeof person>
export type PartyTable = z.infer<typeof table>
export type Evening = z.infer<typeof evening>
export type PartyPatch = z.infer<typeof partyPatch>

/** The whole party, which is the same for everyone in it. Lists are in order of id and number. */
export interface PartyView extends Evening {
  people: PartyPerson[]
  tables: PartyTable[]
}
