import { at } from '#engine/core/at'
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

export function piecesAt(pieces: readonly Piece[], seat: Seat, place: Place | null): Piece[] {
  return pieces.filter((piece) => piece.owner === seat && piece.place === place)
}

/** A seat's Lieutenants that are off the board: not yet set up, or lost. */
export function spareLieutenants(pieces: readonly Piece[], seat: Seat): Piece[] {
  return piecesAt(pieces, seat, null).filter(({ kind }) => kind === 'lieutenant')
}

export function bossOf(pieces: readonly Piece[], seat: Seat): Piece {
  return at(pieces, seat * (1 + LIEUTENANTS))
}

export function strengthOf(pieces: readonly Piece[]): number {
  return pieces.reduce((total, { kind }) => total + STRENGTH[kind], 0)
}

/** In an area, or present in the Committee: Muscle alone does not count. */
export function isIn(pieces: readonly Piece[], seat: Seat, place: Place): boolean {
  return pieces.some((piece) => piece.owner === seat && piece.place === place && !isMuscle(piece))
}

export function areasOf(pieces: readonly Piece[], seat: Seat): Area[] {
  return AREAS.filter((area) => isIn(pieces, seat, area))
}

/** Who is in an area, or present in the Committee, in seat order. */
export function seatsIn(pieces: readonly Piece[], place: Place): Seat[] {
  const seats: Seat[] = []
  for (const piece of pieces) {
    const { owner } = piece
    if (piece.place !== place || owner === null || isMuscle(piece)) continue
    if (!seats.includes(owner)) seats.push(owner)
  }
  return seats
}

/** Whoever has more than half of the Lieutenants there. */
export function controller(pieces: readonly Piece[], area: Area): Seat | null {
  const there = pieces.filter(({ kind, place }) => kind === 'lieutenant' && place === area)
  const majority = there.find(
    ({ owner }) => 2 * there.filter((other) => other.owner === owner).length > there.length,
  )
  return majority?.owner ?? null
}

/** Seats clockwise, beginning with `first`. */
export function clockwise(first: Seat, seats: number): Seat[] {
  return Array.from({ length: seats }, (_, step) => (first + step) % seats)
}
