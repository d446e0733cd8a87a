import type { Range } from './schemas'

export const FORCED_LAUNDERING = 100

function tenth(sum: number): number {
  return Math.ceil(sum / 10)
}

/** F23 */
export function launderingRange(cash: number): Range {
  return { min: cash >= FORCED_LAUNDERING ? tenth(cash) : 0, max: Math.floor((cash * 2) / 3) }
}

export function launderingFee(sum: number, employsAuditor: boolean): number {
  return employsAuditor ? 0 : tenth(sum)
}
