import { at } from '#engine/core/at'
import type { Game } from '#engine/core/game'
import { sample, seededRandom } from '#engine/core/random'
import { findGame } from '#engine/games/index'
import type { GuestSays } from '#engine/protocol/guest-messages'
import { byStanding } from '#engine/protocol/standings'
import type { Refused } from '../../table/refusal'
import { peopleAt, roomAt } from '../../table/seats/occupants'
import { gameOf, newTable, type Table } from '../../table/state'
import type { Draft } from '../draft'
import { splitEvenly } from '../even-tables'
import { botFor, returnToLobby, seatInLobby } from '../seating'
import { allPlayers, allTables, deviceOf, firstTable, personWithId, placeOf } from '../state'
import type { PartyState, Person } from '../state'

function openTable(state: PartyState, game: Game): void {
  let number = 1
  while (state.tables[number]) number++
  state.tables[number] = { ...newTable(number, game), pace: firstTable(state).pace }
}

function closeTable(state: PartyState, table: Table): void {
  const kept = allTables(state).filter((other) => other !== table)
  state.tables = Object.fromEntries(kept.map((other) => [other.number, other]))
}

function isAnyPlaying(state: PartyState): boolean {
  return allTables(state).some(({ stage }) => stage.name === 'playing')
}

export function addTable({ state, services }: Draft, id: string): Refused | undefined {
  const game = findGame(id)
  if (!game) return 'unknownGame'
  if (allTables(state).length >= services.limits.tables) return 'tooManyTables'
  openTable(state, game)
}

export function removeTable(draft: Draft, table: Table): Refused | undefined {
  const { state } = draft
  if (allTables(state).length === 1) return 'lastTable'
  if (table.stage.name === 'playing') return 'gamesInPlay'
  returnToLobby(draft, table)
  state.evening.queue.push(...peopleAt(table))
  closeTable(state, table)
}

export function movePerson({ state }: Draft, id: number, table: Table): Refused | undefined {
  const players = allPlayers(state)
  const who = players.find((one) => one.id === id)
  if (!who) return 'noSuchGuest'
  // A device shows one table, so those who share it move together.
  const movers = players.filter(
    (one) => deviceOf(one) === deviceOf(who) && placeOf(state, one)?.table !== table,
  )
  const isPlaying = movers.some((one) => placeOf(state, one)?.table.stage.name === 'playing')
  if (isPlaying || table.stage.name !== 'lobby') return 'wrongStage'
  if (movers.length > roomAt(table)) return 'tableFull'
  for (const mover of movers) seatInLobby(state, mover, table)
}

export function dealTables(draft: Draft, sent: GuestSays<'dealTables'>): Refused | undefined {
  const { state, services } = draft
  const game = findGame(sent.game ?? firstTable(state).game)
  const players = allPlayers(state)
  if (!game) return 'unknownGame'
  if (state.evening.status !== 'open') return 'eveningOver'
  if (isAnyPlaying(state)) return 'gamesInPlay'
  if (players.length === 0) return 'tooFewPlayers'

  const sizes = (): number[] => allTables(state).map((table) => gameOf(table).seats.max)
  const seats = (): number => sizes().reduce((sum, size) => sum + size)
  while (seats() < players.length && sizes().length < services.limits.tables) openTable(state, game)

  // If some must sit out, it is those who have played most, and never one who was already waiting.
  const waiting = state.evening.queue.flatMap((id) => personWithId(state, id) ?? [])
  const byLot = sample(seededRandom(services.newSeed()), players)
  const seated = byLot
    .filter((who) => !waiting.includes(who))
    .sort((a, b) => a.night.games - b.night.games)
  const inTurn = [...waiting, ...seated]
  const chosen = new Set(inTurn.slice(0, seats()))
  const ordered = byLot.filter((who) => chosen.has(who))
  if (sent.by === 'standings') ordered.sort(byStanding)

  const tables = allTables(state)
  const groups = splitEvenly(byDevice(ordered), sizes())
  const level =
    tables.flatMap((table) => table.seats).find(({ person }) => person === null)?.bot ?? 'normal'
  state.evening.queue = inTurn.map(({ id }) => id)
  for (const table of tables) {
    returnToLobby(draft, table)
    table.seats = []
  }
  const largest = Math.max(...groups.map(({ length }) => length))
  for (const [index, table] of tables.entries()) {
    const group = at(groups, index)
    const { min, max } = gameOf(table).seats
    for (const who of group) seatInLobby(state, who, table)
    if (group.length === 0 && largest > 0) closeTable(state, table)
    while (table.seats.length < Math.min(max, Math.max(min, largest)))
      table.seats.push(botFor(state, table, level))
  }
}

function byDevice(people: Person[]): Person[][] {
  const devices = new Map<string, Person[]>()
  for (const who of people) devices.set(deviceOf(who), [...(devices.get(deviceOf(who)) ?? []), who])
  return [...devices.values()]
}

export function endEvening({ state }: Draft): Refused | undefined {
  if (isAnyPlaying(state)) return 'gamesInPlay'
  state.evening.status = 'ended'
}

export function continueEvening({ state: { evening } }: Draft): Refused | undefined {
  if (evening.status !== 'ended') return 'wrongStage'
  evening.status = 'open'
}

/** The host opens a new party in place of one that is closed. */
export function newEvening({ state: { evening } }: Draft): Refused | undefined {
  if (evening.status !== 'ended') return 'wrongStage'
  evening.status = 'closed'
}
