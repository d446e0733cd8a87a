import { everySeat, type Seat } from '#engine/core/game'
import { afterDraft, draftRefusal } from '../assign'
import { areasOf, isMuscle, STRENGTH, type Area } from '../board'
import type { Assignment, Piece } from '../schemas'
import type { PublicState } from '../state'
import { possibleAttacks } from '../war'

/** Nearly any stack would fall to a rival's whole family, so a warning of that would say nothing. */
const FEW = 2

/** A rival could attack in this area after bringing in `needs` of the pieces that they have. */
export interface Threat {
  area: Area
  rival: Seat
  needs: number
}

/** F4: in set-up, the pieces that are not placed yet count as being in the Committee. */
export function inPlay({ pieces, round }: Pick<PublicState, 'pieces' | 'round'>): Piece[] {
  if (round > 0) return pieces
  return pieces.map((piece) =>
    piece.owner !== null && piece.place === null ? { ...piece, place: 'committee' } : piece,
  )
}

/** Muscle comes last among equals: it cannot stand in an area by itself. */
function strongestFirst(a: Piece, b: Piece): number {
  return STRENGTH[b.kind] - STRENGTH[a.kind] || Number(isMuscle(a)) - Number(isMuscle(b))
}

function piecesNeeded(state: PublicState, rival: Seat, seat: Seat, area: Area): number {
  const { pieces, sheltered } = state
  const draft: Assignment[] = []
  const canAttack = (): boolean =>
    possibleAttacks({ pieces: afterDraft(pieces, draft), sheltered }, rival).some(
      (attack) => attack.area === area && attack.rival === seat,
    )
  if (canAttack()) return 0
  for (const { id } of pieces.filter(({ owner }) => owner === rival).sort(strongestFirst)) {
    const move = { piece: id, to: area }
    if (draftRefusal(pieces, rival, [...draft, move], state.houseRules)) continue
    draft.push(move)
    if (canAttack()) return draft.length
    if (draft.length === FEW) break
  }
  return Infinity
}

/** For each area where a seat is exposed, the rival who needs the least to attack it. */
export function threatsTo(state: PublicState, seat: Seat): Threat[] {
  const position = { ...state, pieces: inPlay(state) }
  const rivals = everySeat(state.cash.length).filter((rival) => rival !== seat)
  return areasOf(position.pieces, seat).flatMap((area) =>
    rivals
      .map((rival) => ({ area, rival, needs: piecesNeeded(position, rival, seat, area) }))
      .filter(({ needs }) => needs <= FEW)
      .sort((a, b) => a.needs - b.needs)
      .slice(0, 1),
  )
}
