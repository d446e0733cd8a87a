import { randomInt } from 'node:crypto'
import { at } from '#engine/core/at'
import type { Level } from '#engine/core/bot'
import { CAST, FACES, PERSONAS, type Face, type Persona, type Portrait } from '#engine/core/cast'
import { distinctName } from '#engine/protocol/distinct-name'
import { gameOf, newTally, type BotOccupant, type Occupant, type Table } from '../state'

function unused<One extends Portrait>(
  portraits: readonly One[],
  seats: readonly Occupant[],
): One[] {
  return portraits.filter((one) => seats.every(({ portrait }) => portrait !== one))
}

/** The wanted face, unless one of the others has it. There are as many faces as seats. */
export function freeFace(wanted: Face | null, others: readonly Occupant[]): Face {
  const free = unused(FACES, others)
  return free.find((face) => face === wanted) ?? at(free, 0)
}

/** A persona by lot, among those that are not at the table yet. */
export function freePersona(table: Table): Persona {
  const free = unused(PERSONAS, table.seats)
  const choice = free.length > 0 ? free : PERSONAS
  return at(choice, randomInt(choice.length))
}

/** A bot with a name unlike any in `taken`. */
export function newBot(level: Level, portrait: Persona, taken: readonly string[]): BotOccupant {
  const name = distinctName(CAST[portrait].name, taken)
  return { person: null, portrait, bot: level, name, ...newTally() }
}

/** The ids of the people who sit at the table. */
export function peopleAt(table: Table): number[] {
  return table.seats.flatMap(({ person }) => person ?? [])
}

/** How many more people a lobby takes. A bot's seat counts as free. */
export function roomAt(table: Table): number {
  if (table.stage.name !== 'lobby') return 0
  return Math.max(0, gameOf(table).seats.max - peopleAt(table).length)
}

/** Seats a person in a lobby that has room: in a new seat, or else in the last bot's. */
export function addPerson(table: Table, person: number, face: Face | null): void {
  const isFull = table.seats.length >= gameOf(table).seats.max
  const seat = isFull ? table.seats.findLastIndex((one) => one.person === null) : table.seats.length
  table.seats[seat] = { person, portrait: freeFace(face, table.seats), bot: null }
}
