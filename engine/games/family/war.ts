import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import {
  areasOf,
  bossOf,
  isIn,
  piecesAt,
  seatsIn,
  STRENGTH,
  strengthAt,
  strengthOf,
  type Area,
} from './board'
import { allAmong } from './cards'
import type { Attack, Piece } from './schemas'
import type { Refusal, PublicState } from './state'

/** The ids of a seat's Lieutenants and Muscle there. A Boss is never lost in an attack. */
function losableAt(pieces: readonly Piece[], seat: Seat, area: Area): number[] {
  const ids: number[] = []
  for (const { id, kind } of piecesAt(pieces, seat, area)) if (kind !== 'boss') ids.push(id)
  return ids
}

type Battlefield = Pick<PublicState, 'pieces' | 'sheltered'>

/** F27, F28: what an attack on this rival in this area would do, if the seat can make it. */
export function attackOn(
  { pieces, sheltered }: Battlefield,
  seat: Seat,
  area: Area,
  rival: Seat,
): Attack | undefined {
  if (!isIn(pieces, rival, area) || !isIn(pieces, seat, area)) return undefined
  const strength = strengthAt(pieces, seat, area)
  const rivalStrength = strengthAt(pieces, rival, area)
  if (rivalStrength >= strength || sheltered.includes(rival)) return undefined
  const expendable = losableAt(pieces, seat, area)
  if (expendable.length === 0) return undefined
  const killed = losableAt(pieces, rival, area)
  const bossFlees = bossOf(pieces, rival).place === area
  const owed = Math.floor((rivalStrength - (bossFlees ? STRENGTH.boss : 0)) / 2)
  return { area, rival, strength, rivalStrength, killed, bossFlees, owed, expendable }
}

/** Every attack that a seat could make, outside the areas where it has attacked. */
export function possibleAttacks(
  state: Battlefield,
  seat: Seat,
  attacked: readonly Area[] = [],
): Attack[] {
  const attacks: Attack[] = []
  for (const area of areasOf(state.pieces, seat)) {
    if (attacked.includes(area)) continue
    for (const rival of seatsIn(state.pieces, area)) {
      const attack = rival !== seat && attackOn(state, seat, area, rival)
      if (attack) attacks.push(attack)
    }
  }
  return attacks
}

/** F28 */
export function lossesRefusal(
  pieces: readonly Piece[],
  { expendable, owed }: Attack,
  losses: readonly number[],
): Refusal | undefined {
  if (!allAmong(losses, expendable)) return 'lossesNotThere'
  const strength = losses.reduce((sum, id) => sum + STRENGTH[at(pieces, id).kind], 0)
  if (strength < owed) return 'lossesTooSmall'
}

/** The least strength that pays what is owed, and Muscle before Lieutenants, who hold ground. */
export function cheapestLosses(pieces: readonly Piece[], attack: Attack): number[] {
  const cost = (losses: number[]): number => {
    const lost = losses.map((id) => at(pieces, id))
    return 10 * strengthOf(lost) + lost.filter(({ kind }) => kind === 'lieutenant').length
  }
  return attack.expendable
    .reduce<number[][]>((sets, id) => [...sets, ...sets.map((set) => [...set, id])], [[]])
    .filter((losses) => !lossesRefusal(pieces, attack, losses))
    .reduce((best, losses) => (cost(losses) < cost(best) ? losses : best))
}

/** F29 */
export function liquidatorVictims(
  { pieces, hirelings, sheltered, cash }: PublicState,
  seat: Seat,
): Seat[] {
  if (hirelings.liquidator?.employer !== seat) return []
  return everySeat(cash.length).filter((rival) => {
    const { place } = bossOf(pieces, rival)
    return rival !== seat && !sheltered.includes(rival) && place !== null && place !== 'committee'
  })
}
