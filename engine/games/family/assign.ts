import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import {
  AREAS,
  allMuscle,
  isIn,
  isMuscle,
  isOnTheMap,
  MAP,
  PLACES,
  seatsIn,
  type Area,
  type HouseRules,
  type Place,
} from './board'
import type { Assignment, Piece } from './schemas'
import type { Refusal } from './state'

type Draft = readonly Assignment[]

function isNear(area: Area, place: Place): boolean {
  return place === area || (place !== 'committee' && MAP[area].borders.includes(place))
}

/** F25, H1: the areas where a family that is off the map may place its Boss. */
export function returnAreas(pieces: readonly Piece[], houseRules?: HouseRules): readonly Area[] {
  if (!houseRules?.noShelter) return AREAS
  const occupied = AREAS.filter((area) => seatsIn(pieces, area).length > 0)
  return occupied.length > 0 ? occupied : AREAS
}

/**
 * F24. Placing and moving in either order come to this: from an area a piece reaches the next areas
 * and the Committee, and from the Committee it reaches its family's areas and those next to them.
 */
function reaches(pieces: readonly Piece[], seat: Seat, from: Place, to: Place): boolean {
  if (from !== 'committee') return to === 'committee' || isNear(from, to)
  if (to === 'committee') return false
  return isIn(pieces, seat, to) || MAP[to].borders.some((area) => isIn(pieces, seat, area))
}

/** F24, F25 */
export function draftRefusal(
  pieces: readonly Piece[],
  seat: Seat,
  draft: Draft,
  houseRules?: HouseRules,
): Refusal | undefined {
  let inReach = true
  for (let index = 0; index < draft.length; index++) {
    const { piece: id, to } = draft[index] as Assignment
    const piece = pieces[id]
    if (piece?.owner !== seat || !piece.place) return 'notYourPiece'
    const isRepeated = draft.findIndex((entry) => entry.piece === id) < index
    if (to === piece.place || isRepeated) return 'outOfReach'
    inReach &&= reaches(pieces, seat, piece.place, to)
  }
  if (draft.length === 0 || isOnTheMap(pieces, seat)) return inReach ? undefined : 'outOfReach'
  return returnRefusal(pieces, draft, houseRules)
}

/** F25, H1 */
function returnRefusal(
  pieces: readonly Piece[],
  draft: Draft,
  houseRules?: HouseRules,
): Refusal | undefined {
  const moved = draft.map(({ piece }) => at(pieces, piece))
  if (!moved.some(({ kind }) => kind === 'boss') || moved.some(isMuscle)) return 'bossLeadsReturn'
  const entries = AREAS.filter((entry) => draft.every(({ to }) => isNear(entry, to)))
  if (entries.length === 0) return 'outOfReach'
  const allowed = returnAreas(pieces, houseRules)
  return entries.some((entry) => allowed.includes(entry)) ? undefined : 'returnToOccupied'
}

/** Where one piece may end up, given the rest of the draft. Staying put is not listed. */
export function targetsOf(
  pieces: readonly Piece[],
  seat: Seat,
  draft: Draft,
  piece: number,
  houseRules?: HouseRules,
): Place[] {
  const rest = draft.filter((entry) => entry.piece !== piece)
  return PLACES.filter((to) => !draftRefusal(pieces, seat, [...rest, { piece, to }], houseRules))
}

export function afterDraft(pieces: readonly Piece[], draft: Draft): Piece[] {
  return pieces.map(({ id, kind, owner, place }) => {
    return { id, kind, owner, place: draft.find(({ piece }) => piece === id)?.to ?? place }
  })
}

/** F26: Muscle with no Boss or Lieutenant of its owner beside it. */
export function stranded(pieces: readonly Piece[]): Piece[] {
  const alone: Piece[] = []
  for (const muscle of allMuscle(pieces)) {
    const { owner, place } = muscle
    if (owner !== null && place !== null && !isIn(pieces, owner, place)) alone.push(muscle)
  }
  return alone
}
