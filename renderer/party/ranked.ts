import type { Scored } from '#engine/protocol/standings'
import type { Appearance } from '../table/contract'

/** One row of what `standings` returns. No two people in a party share a name. */
export type Ranked = Appearance & Scored & { place: number }
