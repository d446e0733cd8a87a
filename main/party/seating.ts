import type { Level } from '#engine/core/bot'
import { distinctName } from '#engine/protocol/distinct-name'
import type { Holder } from '../saves/format'
import { addPerson, freePersona, newBot, peopleAt, roomAt } from '../table/seats/occupants'
import type { BotOccupant, Occupant, Table } from '../table/state'
import type { PartyContext } from './context'
import { allPeople, allTables, deviceOf, identityOf, personWithId, placeOf } from './state'
import type { PartyState, Person } from './state'

export function namesAt(state: PartyState, table: Table): string[] {
  return table.seats.flatMap((occupant) => identityOf(state, occupant).name ?? [])
}

export function botFor(
  state: PartyState,
  table: Table,
  level: Level,
  persona = freePersona(table),
): BotOccupant {
  return newBot(level, persona, namesAt(state, table))
}

/** A seat as a game's file records it. */
export function holderOf(state: PartyState, occupant: Occupant): Holder {
  const { name, night, lastPlaces } = structuredClone(identityOf(state, occupant))
  const tokenHash = personWithId(state, occupant.person)?.tokenHash ?? null
  return {
    name: name ?? '',
    portrait: occupant.portrait,
    tokenHash,
    bot: occupant.bot,
    night,
    lastPlaces,
  }
}

export function leaveQueue({ evening }: PartyState, who: Person): void {
  evening.queue = evening.queue.filter((id) => id !== who.id)
}

/** Takes a person out of the queue and out of a lobby's seat. After a game, a bot gets the seat. */
export function unseat(state: PartyState, who: Person): void {
  leaveQueue(state, who)
  const place = placeOf(state, who)
  if (!place) return
  const { table, seat } = place
  if (table.stage.name === 'lobby') table.seats.splice(seat, 1)
  else table.seats[seat] = botFor(state, table, 'normal')
}

/** Marks a person as playing at this table, wherever they were before. */
export function bringToTable(state: PartyState, who: Person, table: Table): void {
  unseat(state, who)
  Object.assign(who, { table: table.number, lost: null, movedTo: null, screen: false })
  if (who.access !== 'member') who.access = 'guest'
}

/** For a lobby that has room. */
export function seatInLobby(state: PartyState, who: Person, table: Table): void {
  bringToTable(state, who, table)
  addPerson(table, who.id, who.face)
  // A person keeps one name at every table, so a bot of that name has to change its own.
  for (const bot of table.seats) {
    if (bot.person === null) bot.name = distinctName(bot.name, [who.name ?? ''])
  }
}

/** The best lobby with room: where their device plays, or else the one they watch, or the emptiest. */
export function lobbyFor(state: PartyState, who: Person): Table | undefined {
  const lobbies = allTables(state).filter((table) => roomAt(table) > 0)
  if (lobbies.length === 0) return undefined
  const mate = allPeople(state).find(
    (other) => deviceOf(other) === deviceOf(who) && placeOf(state, other),
  )
  const wanted = lobbies.find(({ number }) => number === (mate ?? who).table)
  return wanted ?? lobbies.sort((a, b) => peopleAt(a).length - peopleAt(b).length)[0]
}

/** Gives each free seat in a lobby to whoever has waited longest. */
export function seatQueue(state: PartyState): void {
  for (const id of [...state.evening.queue]) {
    const who = personWithId(state, id)
    const table = who && lobbyFor(state, who)
    if (!table) return
    seatInLobby(state, who, table)
  }
}

/** Leaves the table's game, which stays saved. Whoever is back plays for themselves again. */
export function returnToLobby({ state, presence }: PartyContext, table: Table): void {
  table.stage = { name: 'lobby' }
  for (const occupant of table.seats) {
    if (occupant.person !== null && presence.has(personWithId(state, occupant.person)))
      occupant.bot = null
  }
  const { evening } = state
  evening.requests = evening.requests.filter(({ seat }) => seat?.table !== table.number)
  for (const who of allPeople(state)) {
    if (who.lost?.table === table.number && who.movedTo === null) who.lost = null
  }
}
