import type { Seat } from '#engine/core/game'
import { controller, HIRELINGS, isMuscle, MAP, strengthOf } from '#engine/games/family/board'
import type { Area, Place } from '#engine/games/family/board'
import { suitOf, type Racket } from '#engine/games/family/cards'
import { threatsTo, type Threat } from '#engine/games/family/planning/exposure'
import type { Piece, View } from '#engine/games/family/schemas'
import { voteWeight } from '#engine/games/family/vote'
import type { Figure } from '../art/figures'

export type Spot = Place | 'unemployed'

/** In reading order, as on the author's grid of three by three. */
export const SPOTS = [
  ...(['britain', 'north', 'committee'] as const),
  ...(['west', 'central', 'east'] as const),
  ...(['africa', 'italy', 'unemployed'] as const),
]

/** What a draft adds to the map. */
export interface MapMarks {
  /** In place of the view's. */
  pieces?: Piece[]
  threats?: Threat[]
  moved?: number[]
  movable?: number[]
  held?: number
  /** Where the held piece can go. */
  targets?: Place[]
  /** Where a tap is a choice. Anywhere else it asks for an explanation. */
  choices: Spot[]
  chosen?: Area | null
  attackable?: Area[]
  /** In set-up: what one more Lieutenant would add to the income, and the danger to him. */
  gains?: { area: Area; sum: number; threat?: Threat }[]
}

/** Like pieces, drawn as one figure with a count. */
export interface Pile {
  kind: Figure
  ids: number[]
  moved: boolean
  held: boolean
  /** The piece that a tap picks up. */
  movable: number | undefined
}

/** One family's pieces in one spot. The Unemployed box has a stack with no owner. */
export interface Stack {
  owner: Seat | null
  /** Its strength in an area, and its family's votes in the Committee. */
  weight: number | null
  threat: Threat | undefined
  piles: Pile[]
}

/** All that is drawn in one spot, as plain data, so that an unchanged spot is not redrawn. */
export interface SpotModel {
  spot: Spot
  area: Area | null
  controller: Seat | null
  /** Its bases for which the viewer holds a card. */
  ownBases: Racket[]
  stacks: Stack[]
  gain: { sum: number; threat?: Threat } | undefined
  isChoice: boolean
  isTarget: boolean
  isAttackable: boolean
}

function pilesOf(pieces: readonly Piece[], marks?: MapMarks): Pile[] {
  const piles: Pile[] = []
  for (const { id, kind } of pieces) {
    const moved = marks?.moved?.includes(id) ?? false
    const movable = marks?.movable?.includes(id) ? id : undefined
    let pile = piles.find((other) => other.kind === kind && other.moved === moved)
    if (!pile) piles.push((pile = { kind, ids: [], moved, held: false, movable }))
    pile.ids.push(id)
    pile.held ||= id === marks?.held
  }
  return piles
}

function unemployed({ pieces, hirelings }: View): Stack[] {
  const muscle = pilesOf(pieces.filter((piece) => isMuscle(piece) && piece.owner === null))
  const idle = HIRELINGS.filter((kind) => !hirelings[kind]).map((kind): Pile => ({
    kind,
    ids: [],
    moved: false,
    held: false,
    movable: undefined,
  }))
  return [{ owner: null, weight: null, threat: undefined, piles: [...muscle, ...idle] }]
}

function stacksAt(view: View, place: Place, threats: Threat[], marks?: MapMarks): Stack[] {
  const there = view.pieces.filter((piece) => piece.place === place)
  return view.cash.flatMap((_, owner) => {
    const pieces = there.filter((piece) => piece.owner === owner)
    if (pieces.length === 0) return []
    const votes = (): number | null =>
      pieces.every(isMuscle) ? null : voteWeight(view, owner).total
    return {
      owner,
      weight: place === 'committee' ? votes() : strengthOf(pieces),
      threat: owner === view.seat ? threats.find(({ area }) => area === place) : undefined,
      piles: pilesOf(pieces, marks),
    }
  })
}

export function threatsOnMap(view: View, marks?: MapMarks): Threat[] {
  return marks?.threats ?? (view.seat === null || view.result ? [] : threatsTo(view, view.seat))
}

/** `view` has the pieces where the draft leaves them. */
export function spotModel(view: View, spot: Spot, threats: Threat[], marks?: MapMarks): SpotModel {
  const area = spot === 'committee' || spot === 'unemployed' ? null : spot
  const suits = view.hand?.map(suitOf) ?? []
  const has = (spots?: readonly Spot[]): boolean => spots?.includes(spot) ?? false
  return {
    spot,
    area,
    controller: area && controller(view.pieces, area),
    ownBases: area ? MAP[area].bases.filter((base) => suits.includes(base)) : [],
    stacks: spot === 'unemployed' ? unemployed(view) : stacksAt(view, spot, threats, marks),
    gain: marks?.gains?.find((gain) => gain.area === spot),
    isChoice: has(marks?.choices),
    isTarget: has(marks?.targets),
    isAttackable: has(marks?.attackable),
  }
}
