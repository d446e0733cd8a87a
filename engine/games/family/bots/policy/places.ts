import { AREAS, MAP, PLACES, type Area, type Place } from '../../board'
import { RACKETS } from '../../cards'

// A turn's plan tries hundreds of garrisons, so here a place is its index in `PLACES`, and a set of
// places or seats is a bit mask.

export const COMMITTEE = AREAS.length
export const NOWHERE = COMMITTEE + 1
export const NOBODY = -1
export const ON_THE_MAP = (1 << COMMITTEE) - 1

export const bit = (index: number): number => 1 << index
export const has = (mask: number, index: number): boolean => ((mask >> index) & 1) === 1

export const indexOf = (place: Place | null): number => (place ? PLACES.indexOf(place) : NOWHERE)

const maskOf = (areas: readonly Area[]): number =>
  areas.reduce((mask, area) => mask | bit(indexOf(area)), 0)

const INCOME = Int32Array.from(AREAS, (area) => MAP[area].income)
const VOTES = Int32Array.from(AREAS, (area) => MAP[area].votes)
const BASES = Int32Array.from(RACKETS, (racket) =>
  maskOf(AREAS.filter((area) => MAP[area].bases.includes(racket))),
)
const AROUND = Int32Array.from({ length: ON_THE_MAP + 1 }, (_, mask) =>
  maskOf(
    AREAS.filter((_, area) => has(mask, area)).flatMap((area) => [area, ...MAP[area].borders]),
  ),
)

export const incomeOf = (area: number): number => INCOME[area] ?? 0
export const votesOf = (area: number): number => VOTES[area] ?? 0
/** The two areas in which a Racket can be played. */
export const basesOf = (racket: number): number => BASES[racket] ?? 0
/** Some areas and those next to them. */
export const around = (areas: number): number => AROUND[areas & ON_THE_MAP] ?? 0

export const RACKET_COUNT = RACKETS.length
