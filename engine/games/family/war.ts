import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { areasOf, bossOf, piecesAt, seatsIn, strengthOf, type Area } from './board'
import { allAmong } from './cards'
import type { Attack, Piece } from './schemas'
import type { Refusal, PublicState } from './state'

const canBeLost = ({ kind }: Piece): boolean => kind !== 'boss'
const idOf = ({ id }: Piece): number => id

/** F27, F28: every attack that a seat could make, outside the areas where it has attacked. */
export function possibleAttacks(
  { pieces, sheltered }: Pick<PublicState, 'pieces' | 'sheltered'>,
  seat: Seat,
  attacked: readonly Area[] = [],
): Attack[] {
  const attacks: Attack[] = []
  for (const area of areasOf(pieces, seat)) {
    const own = piecesAt(pieces, seat, area)
    if (attacked.includes(area) || !own.some(canBeLost)) continue
    const strength = strengthOf(own)
    for (const rival of seatsIn(pieces, area)) {
      const theirs = piecesAt(pieces, rival, area)
      const rivalStrength = strengthOf(theirs)
      if (rivalStrength >= strength || sheltered.includes(rival)) continue
      const killed = theirs.filter(canBeLost)
      attacks.push({
        area,
        rival,
        strength,
        rivalStrength,
        killed: killed.map(idOf),
        bossFlees: killed.length < theirs.length,
        owed: Math.floor(strengthOf(killed) / 2),
        expendable: own.filter(canBeLost).map(idOf),
      })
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
  if (strengthOf(losses.map((id) => at(pieces, id))) < owed) return 'lossesTooSmall'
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
