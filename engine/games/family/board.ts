import type { Seat } from '#engine/core/game'
import type { Racket } from './cards'

export const AREAS = ['italy', 'britain', 'west', 'north', 'central', 'east', 'africa'] as const
export type Area = (typeof AREAS)[number]

export const PLACES = [...AREAS, 'committee'] as const
export type Place = (typeof PLACES)[number]

interface AreaFacts {
  income: number
  votes: number
  bases: readonly Racket[]
  borders: readonly Area[]
}

export const MAP: Record<Area, AreaFacts> = {
  italy: { income: 12, votes: 12, bases: [], borders: ['central'] },
  britain: { income: 9, votes: 3, bases: ['heists'], borders: ['north', 'west'] },
  west: {
    income: 6,
    votes: 6,
    bases: ['heists', 'vice'],
    borders: ['britain', 'central', 'africa'],
  },
  north: { income: 9, votes: 3, bases: ['extortion'], borders: ['britain', 'central'] },
  central: {
    income: 9,
    votes: 6,
    bases: ['gambling', 'extortion'],
    borders: ['north', 'west', 'east', 'italy'],
  },
  east: { income: 6, votes: 6, bases: ['vice'], borders: ['central'] },
  africa: { income: 6, votes: 3, bases: ['gambling'], borders: ['west'] },
}

export const MUSCLE = ['blueMuscle', 'redMuscle'] as const
export const PIECE_KINDS = ['boss', 'lieutenant', ...MUSCLE] as const
export type PieceKind = (typeof PIECE_KINDS)[number]

/** `place` is null for unemployed Muscle, a dead Boss, and a Lieutenant lost or not yet set up. */
export interface Piece {
  id: number
  kind: PieceKind
  owner: Seat | null
  place: Place | null
}

export const HIRELINGS = ['liquidator', 'auditor'] as const
export type Hireling = (typeof HIRELINGS)[number]

export const STRENGTH: Record<PieceKind, number> = {
  boss: 3,
  lieutenant: 2,
  blueMuscle: 1,
  redMuscle: 2,
}

/** In $M, from the Unemployed box. Muscle costs double from a rival. */
export const PRICE = {
  lieutenant: 2,
  blueMuscle: 1,
  redMuscle: 3,
  liquidator: 3,
  auditor: 5,
  official: 3,
} as const

export const LIEUTENANTS = 5
export const ALL_THE_MONEY = 500

export const PHASES = ['setup', 'committee', 'income', 'action', 'over'] as const
export type Phase = (typeof PHASES)[number]

/** The steps of a turn, in order. `war` is attacks and the Liquidator. */
export const STEPS = [
  'lieutenants',
  'muscle',
  'liquidator',
  'auditor',
  'official',
  'launder',
  'assign',
  'war',
] as const
export type Step = (typeof STEPS)[number]

/** F33. `name` is in the next Split, and `peace` is no attack or liquidation this round. */
export const PROMISES = ['name', 'voteFor', 'voteAgainst', 'noAudit', 'peace'] as const
export type PromiseKind = (typeof PROMISES)[number]

/** H1 and H2. */
export const HOUSE_RULES = ['noShelter', 'spentRackets'] as const
export type HouseRule = (typeof HOUSE_RULES)[number]
export type HouseRules = Record<HouseRule, boolean>

export function isMuscle({ kind }: Piece): boolean {
  return kind === 'blueMuscle' || kind === 'redMuscle'
}

// The functions below take a game's whole list of pieces, which is in order of id: each seat's Boss
// and Lieutenants, and then the Muscle. A search calls them millions of times, so each looks only
// at the part of the list that matters.
const FAMILY_SIZE = 1 + LIEUTENANTS
const MUSCLE_IN_THE_BOX = 4

const bossId = (seat: Seat): number => seat * FAMILY_SIZE
const firstMuscleId = (pieces: readonly Piece[]): number => pieces.length - MUSCLE_IN_THE_BOX
const pieceOf = (pieces: readonly Piece[], id: number): Piece => pieces[id] as Piece

/** Ruling out null first lets the JavaScript engine compare the two strings by address. */
function isAt(piece: Piece, place: Place): boolean {
  return piece.place !== null && piece.place === place
}

export function bossOf(pieces: readonly Piece[], seat: Seat): Piece {
  return pieceOf(pieces, bossId(seat))
}

/** All four, employed or not, the blue ones first. */
export function allMuscle(pieces: readonly Piece[]): Piece[] {
  return pieces.slice(firstMuscleId(pieces))
}

export function piecesAt(pieces: readonly Piece[], seat: Seat, place: Place | null): Piece[] {
  const there: Piece[] = []
  for (let id = bossId(seat); id < bossId(seat + 1); id++) {
    const piece = pieceOf(pieces, id)
    if (place === null ? piece.place === null : isAt(piece, place)) there.push(piece)
  }
  for (let id = firstMuscleId(pieces); id < pieces.length; id++) {
    const muscle = pieceOf(pieces, id)
    if (muscle.owner === seat && muscle.place === place) there.push(muscle)
  }
  return there
}

/** A seat's Lieutenants that are off the board: not yet set up, or lost. */
export function spareLieutenants(pieces: readonly Piece[], seat: Seat): Piece[] {
  const spare: Piece[] = []
  for (let id = bossId(seat) + 1; id < bossId(seat + 1); id++) {
    if (pieceOf(pieces, id).place === null) spare.push(pieceOf(pieces, id))
  }
  return spare
}

export function lieutenantsAt(pieces: readonly Piece[], seat: Seat, place: Place): number {
  let count = 0
  for (let id = bossId(seat) + 1; id < bossId(seat + 1); id++) {
    if (isAt(pieceOf(pieces, id), place)) count++
  }
  return count
}

export function strengthOf(pieces: readonly Piece[]): number {
  return pieces.reduce((total, { kind }) => total + STRENGTH[kind], 0)
}

/** The strength of a seat's pieces in a place. */
export function strengthAt(pieces: readonly Piece[], seat: Seat, place: Place): number {
  let strength = lieutenantsAt(pieces, seat, place) * STRENGTH.lieutenant
  if (isAt(bossOf(pieces, seat), place)) strength += STRENGTH.boss
  for (let id = firstMuscleId(pieces); id < pieces.length; id++) {
    const muscle = pieceOf(pieces, id)
    if (isAt(muscle, place) && muscle.owner === seat) strength += STRENGTH[muscle.kind]
  }
  return strength
}

/** In an area, or present in the Committee: Muscle alone does not count. */
export function isIn(pieces: readonly Piece[], seat: Seat, place: Place): boolean {
  for (let id = bossId(seat); id < bossId(seat + 1); id++) {
    if (isAt(pieceOf(pieces, id), place)) return true
  }
  return false
}

/** Whether the seat is in any area. */
export function isOnTheMap(pieces: readonly Piece[], seat: Seat): boolean {
  for (let id = bossId(seat); id < bossId(seat + 1); id++) {
    const { place } = pieceOf(pieces, id)
    if (place !== null && place !== 'committee') return true
  }
  return false
}

export function areasOf(pieces: readonly Piece[], seat: Seat): Area[] {
  const areas: Area[] = []
  for (const area of AREAS) if (isIn(pieces, seat, area)) areas.push(area)
  return areas
}

/** Who is in an area, or present in the Committee, in seat order. */
export function seatsIn(pieces: readonly Piece[], place: Place): Seat[] {
  const seats: Seat[] = []
  for (let seat = 0; bossId(seat) < firstMuscleId(pieces); seat++) {
    if (isIn(pieces, seat, place)) seats.push(seat)
  }
  return seats
}

/** Whether the seat has more than half of the Lieutenants there. */
export function controls(pieces: readonly Piece[], seat: Seat, area: Area): boolean {
  let lead = lieutenantsAt(pieces, seat, area)
  for (let rival = 0; lead > 0 && bossId(rival) < firstMuscleId(pieces); rival++) {
    if (rival !== seat) lead -= lieutenantsAt(pieces, rival, area)
  }
  return lead > 0
}

export function controller(pieces: readonly Piece[], area: Area): Seat | null {
  return seatsIn(pieces, area).find((seat) => controls(pieces, seat, area)) ?? null
}

/** Seats clockwise, beginning with `first`. */
export function clockwise(first: Seat, seats: number): Seat[] {
  const order: Seat[] = []
  for (let step = 0; step < seats; step++) order.push((first + step) % seats)
  return order
}
