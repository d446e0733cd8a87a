import { STRENGTH } from '../../board'

// A garrison is a family's pieces in one place, as one number: the sum of these.
export const PIECE = { lieutenant: 1, boss: 8, blueMuscle: 16, redMuscle: 64 } as const
export const GARRISONS = 3 * PIECE.redMuscle

export const lieutenantsIn = (garrison: number): number => garrison & 7
export const bossesIn = (garrison: number): number => (garrison >> 3) & 1
const bluesIn = (garrison: number): number => (garrison >> 4) & 3
const redsIn = (garrison: number): number => garrison >> 6

/** The strength of its Muscle. */
export const muscleIn = (garrison: number): number => bluesIn(garrison) + 2 * redsIn(garrison)

export const losableIn = (garrison: number): number =>
  STRENGTH.lieutenant * lieutenantsIn(garrison) + muscleIn(garrison)

export const strengthIn = (garrison: number): number =>
  losableIn(garrison) + STRENGTH.boss * bossesIn(garrison)

/** F28: the part of a garrison that pays what is owed most cheaply. */
export function losses(owed: number, garrison: number): number {
  const blues = bluesIn(garrison)
  const odd = owed & 1 & (blues > 0 ? 1 : 0)
  let pairs = (owed - odd + 1) >> 1
  const reds = Math.min(redsIn(garrison), pairs)
  pairs -= reds
  const bluePair = pairs > 0 && blues - odd === 2 ? 1 : 0
  const lieutenants = Math.min(lieutenantsIn(garrison), pairs - bluePair)
  return (odd + 2 * bluePair) * PIECE.blueMuscle + reds * PIECE.redMuscle + lieutenants
}
