import type { Seat } from '#engine/core/game'
import {
  AREAS,
  areasOf,
  isIn,
  isMuscle,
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
  const occupied = AREAS.filter((area) => seatsIn(pieces, area).length > 0)
  return houseRules?.noShelter && occupied.length > 0 ? occupied : AREAS
}

/**
 * F24, F25. Placing and moving in either order come to this: from an area a piece reaches the next
 * areas and the Committee, and from the Committee it reaches its family's areas and those next to them.
 */
export function draftRefusal(
  pieces: readonly Piece[],
  seat: Seat,
  draft: Draft,
  houseRules?: HouseRules,
): Refusal | undefined {
  const footholds = areasOf(pieces, seat)
  const moves: { piece: Piece; from: Place; to: Place }[] = []
  for (const { piece: id, to } of draft) {
    const piece = pieces[id]
    if (piece?.owner !== seat || !piece.place) return 'notYourPiece'
    if (to === piece.place || moves.some((move) => move.piece === piece)) return 'outOfReach'
    moves.push({ piece, from: piece.place, to })
  }
  if (footholds.length > 0 || moves.length === 0) {
    const reaches = ({ from, to }: { from: Place; to: Place }): boolean =>
      from === 'committee'
        ? footholds.some((area) => isNear(area, to))
        : to === 'committee' || isNear(from, to)
    return moves.every(reaches) ? undefined : 'outOfReach'
  }
  const withBoss = moves.some(({ piece }) => piece.kind === 'boss')
  if (!withBoss || moves.some(({ piece }) => isMuscle(piece))) return 'bossLeadsReturn'
  const reachesAll = (entry: Area): boolean => moves.every(({ to }) => isNear(entry, to))
  if (!AREAS.some(reachesAll)) return 'outOfReach'
  return returnAreas(pieces, houseRules).some(reachesAll) ? undefined : 'returnToOccupied'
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
  return pieces.map((piece) => ({
    ...piece,
    place: draft.find((entry) => entry.piece === piece.id)?.to ?? piece.place,
  }))
}

/** F26: Muscle with no Boss or Lieutenant of its owner beside it. */
export function stranded(pieces: readonly Piece[]): Piece[] {
  return pieces.filter(
    (piece) =>
      isMuscle(piece) &&
      piece.owner !== null &&
      piece.place !== null &&
      !isIn(pieces, piece.owner, piece.place),
  )
}
