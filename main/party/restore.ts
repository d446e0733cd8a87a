import { FACES } from '#engine/core/cast'
import { TOP_SCORE } from '#engine/protocol/standings'
import type { Holder } from '../saves/format'
import type { History } from '../saves/history'
import { peopleAt } from '../table/seats/occupants'
import { saveOf, type Occupant, type Table, type Tally } from '../table/state'
import type { PartyServices } from './context'
import { moveToToken } from './handover'
import { isSameName } from './names'
import type { LoadedParty } from './open-party'
import { bringToTable } from './seating'
import {
  addNewPerson,
  allPeople,
  allTables,
  firstTable,
  newParty,
  personWithId,
  personWithToken,
} from './state'
import type { PartyState, Person } from './state'

/** A saved party with its tables' games. A table whose game cannot be read goes back to its lobby. */
export function loadParty({ saves, log }: PartyServices, state: PartyState): LoadedParty {
  const loaded: LoadedParty = { state, games: new Map() }
  for (const table of allTables(state)) {
    const save = saveOf(table)
    if (save === undefined) continue
    try {
      const history = saves.read(save)
      if (table.stage.name === 'playing') seatAsSaved(state, table, history)
      loaded.games.set(table.number, history)
    } catch (error) {
      log(`The game at table ${table.number} could not be reopened. ${(error as Error).message}`)
      table.stage = { name: 'lobby' }
    }
  }
  return loaded
}

/**
 * The party of a saved game, with that game on a table. It is made from the game alone if this host
 * has no file of it, as after an import.
 */
export function loadGame(
  services: PartyServices,
  history: History,
  saved: PartyState | undefined,
): LoadedParty {
  const { header, game, settings, match } = history
  const state =
    saved ??
    newParty(header.table, new Date(header.startedAt), game, {
      lan: settings.lan,
      unattended: false,
    })
  if (allTables(state).some((table) => saveOf(table) === header.id))
    return loadParty(services, state)

  const players = history.holders.flatMap((holder) => knownPerson(state, holder)?.id ?? [])
  const theirs = allTables(state).filter((table) =>
    peopleAt(table).some((id) => players.includes(id)),
  )
  const table =
    theirs[0] ?? allTables(state).find(({ stage }) => stage.name !== 'playing') ?? firstTable(state)
  // Nobody plays two games at once. Those that make way stay saved.
  for (const other of [table, ...theirs]) other.stage = { name: 'lobby' }
  const loaded = loadParty(services, state)

  state.evening.queue.unshift(...peopleAt(table))
  Object.assign(state.evening, { status: 'open', requests: [] })
  state.evening.locked ||= settings.locked
  state.evening.lan ||= settings.lan
  for (const who of allPeople(state)) if (who.movedTo === null) who.lost = null
  Object.assign(table, {
    game: game.id,
    options: { ...match.setup.options },
    pace: settings.pace,
    seats: [],
  })
  seatAsSaved(state, table, history)
  // A party that has a file has counted its finished games already.
  const finishers = table.seats.map(({ person }) => person)
  const save = header.id
  table.stage =
    saved && match.result
      ? { name: 'finished', save, finishers }
      : { name: 'playing', save, seen: [] }
  loaded.games.set(table.number, history)
  return loaded
}

/** The person who held this token, even if they have moved to another phone since. */
function knownPerson(state: PartyState, { tokenHash }: Holder): Person | undefined {
  const found = tokenHash === null ? undefined : personWithToken(state, tokenHash)
  return personWithId(state, found?.movedTo) ?? found
}

/** A game's own file says who sits where, since a change of seat is written there first. */
function seatAsSaved(state: PartyState, table: Table, { holders }: History): void {
  const before = table.seats
  table.seats = []
  table.seats = holders.map((holder, seat): Occupant => {
    const { name, portrait, tokenHash, bot } = holder
    const was = before[seat]
    if (tokenHash === null) {
      if (was?.person === null && was.name === name) return was
      return {
        person: null,
        portrait,
        bot: bot ?? 'normal',
        name,
        ...tallyOf(holder, holders.length),
      }
    }
    let who = knownPerson(state, holder) ?? addNewPerson(state, tokenHash)
    const last = personWithId(state, was?.person)
    if (last && last !== who && isSameName(last.name, name)) {
      moveToToken(state, last, who)
      who = last
    }
    if (who.name === null)
      Object.assign(who, { name, ...(who.night.games === 0 && tallyOf(holder, holders.length)) })
    who.face ??= FACES.find((face) => face === portrait) ?? null
    bringToTable(state, who, table)
    who.access = 'member'
    return { person: who.id, portrait, bot }
  })
}

/** A game's file has the rivals beaten but not the score, so this takes every table to have been as large. */
function tallyOf({ night, lastPlaces }: Holder, seats: number): Tally {
  const score = Math.min(
    TOP_SCORE * night.games,
    Math.round((TOP_SCORE * night.points) / (seats - 1)),
  )
  return structuredClone({ night, lastPlaces, score })
}
