import * as z from 'zod'
import { at } from '#engine/core/at'
import { FACES, type Portrait } from '#engine/core/cast'
import type { Game, Seat } from '#engine/core/game'
import { countSchema as count, seatSchema } from '#engine/core/schemas'
import * as field from '#engine/protocol/fields'
import { newTable, newTally, tableSchema, tallyShape } from '../table/state'
import type { Occupant, Table, Tally } from '../table/state'

const personId = field.guestId
const seatAddress = z.object({ table: field.tableNumber, seat: seatSchema })

/** Whoever holds a token of this party, seated or not. */
const person = z.object({
  id: personId,
  tokenHash: z.string(),
  /** The hash of the id that their device gave, or `OWNER_DEVICE`. */
  device: z.string().nullable(),
  name: field.name.nullable(),
  face: field.face.nullable(),
  /** A television. */
  screen: z.boolean(),
  /** A television that cuts between tables, which the players cannot count on. */
  touring: z.boolean(),
  rightGuesses: count,
  /** The table that they sit at or watch. */
  table: field.tableNumber,
  /** `outside` came while the party was locked. `member` has sat while someone was in charge. */
  access: z.enum(['outside', 'removed', 'guest', 'member']),
  /** This token was that person's, until they moved to another phone. */
  movedTo: personId.nullable(),
  /** The seat that was taken while they were away, and whose device it went to, if a player's. */
  lost: seatAddress.extend({ device: field.name.nullable() }).nullable(),
  /** Who they think should run a party that has no owner. */
  vote: personId.nullable(),
  ...tallyShape,
})

/** Asks to be `person` on a new phone, or for `seat`, or with neither to be let back in. */
const request = z.object({
  asker: personId,
  name: field.name,
  face: field.face.nullable(),
  person: personId.nullable(),
  seat: seatAddress.nullable(),
  /** Whose yes it has, while it waits for a third player's. */
  consent: z.enum(['holder', 'runner']).nullable(),
})

const evening = z.object({
  lan: z.boolean(),
  locked: z.boolean(),
  clock: count.nullable(),
  paused: z.boolean(),
  /** Has no owner, so the players run it. */
  unattended: z.boolean(),
  runner: personId.nullable(),
  /** `ended` shows its podium. `closed` and `abandoned` have made way for a new party. */
  status: z.enum(['open', 'ended', 'closed', 'abandoned']),
  lastPersonId: count,
  queue: z.array(personId),
  requests: z.array(request),
})

export const partySchema = z.object({
  id: field.id,
  startedAt: z.iso.datetime(),
  evening,
  people: z.record(z.string(), person),
  tables: z.record(z.string(), tableSchema),
})

/** All of a party that is saved, as plain JSON. Its games are files of their own. */
export type PartyState = z.infer<typeof partySchema>
export type Person = z.infer<typeof person>
export type Request = z.infer<typeof request>

/** Every page that has the owner's key is on the host's own machine. */
export const OWNER_DEVICE = 'owner'

export interface Place {
  table: Table
  seat: Seat
}

export function newParty(
  id: string,
  started: Date,
  game: Game,
  how: { lan: boolean; unattended: boolean },
): PartyState {
  const settings = { ...how, locked: false, clock: null, paused: false }
  return {
    id,
    startedAt: started.toISOString(),
    evening: {
      ...settings,
      runner: null,
      status: 'open',
      lastPersonId: 0,
      queue: [],
      requests: [],
    },
    people: {},
    tables: { 1: newTable(1, game) },
  }
}

export function addNewPerson(state: PartyState, tokenHash: string): Person {
  const id = ++state.evening.lastPersonId
  const unknown = { device: null, name: null, face: null, movedTo: null, lost: null, vote: null }
  const table = firstTable(state).number
  return (state.people[id] = {
    id,
    tokenHash,
    screen: false,
    touring: false,
    rightGuesses: 0,
    table,
    access: 'guest',
    ...unknown,
    ...newTally(),
  })
}

/** In the order in which they came. */
export function allPeople(state: PartyState): Person[] {
  return Object.values(state.people)
}

export function allTables(state: PartyState): Table[] {
  return Object.values(state.tables)
}

export function firstTable(state: PartyState): Table {
  return at(allTables(state), 0)
}

export function personWithId(state: PartyState, id: number | null | undefined): Person | undefined {
  return id === null || id === undefined ? undefined : state.people[id]
}

export function personWithToken(state: PartyState, tokenHash: string): Person | undefined {
  return allPeople(state).find((one) => one.tokenHash === tokenHash)
}

export function tableOf(state: PartyState, { table }: Person): Table {
  return state.tables[table] ?? firstTable(state)
}

export function placeOf(state: PartyState, who: Person): Place | undefined {
  const table = tableOf(state, who)
  const seat = table.seats.findIndex((occupant) => occupant.person === who.id)
  return seat < 0 ? undefined : { table, seat }
}

export function personAt(state: PartyState, { table, seat }: Place): Person | undefined {
  return personWithId(state, table.seats[seat]?.person)
}

/** Whether they have a seat or are waiting for one. */
export function isPlayer(state: PartyState, who: Person): boolean {
  return !!placeOf(state, who) || state.evening.queue.includes(who.id)
}

export function allPlayers(state: PartyState): Person[] {
  return allPeople(state).filter((one) => isPlayer(state, one))
}

/** The person or bot in a seat, for their name and score. */
export function identityOf(state: PartyState, occupant: Occupant): Tally & { name: string | null } {
  if (occupant.person === null) return occupant
  const who = personWithId(state, occupant.person)
  if (!who) throw new Error(`Person ${occupant.person} has a seat but is not in the party`)
  return who
}

/** A client that names no device counts as a device of its own. */
export function deviceOf({ device, tokenHash }: Person): string {
  return device ?? tokenHash
}

/** Whether there is something to come back to under their name: a seat, a place in the queue or a score. */
export function hasStake(state: PartyState, who: Person): boolean {
  return isPlayer(state, who) || who.night.games > 0
}

export function portraitOf(state: PartyState, who: Person): Portrait {
  const place = placeOf(state, who)
  return place?.table.seats[place.seat]?.portrait ?? who.face ?? FACES[0]
}
