// Chooses Muscle, places and attacks together, by simulated annealing.
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { AREAS, bossOf, controls, isIn, isMuscle, isOnTheMap } from '#engine/games/family/board'
import { lieutenantsAt, MAP, PLACES, seatsIn, STRENGTH } from '#engine/games/family/board'
import { strengthAt, type Area, type Piece, type Place } from '#engine/games/family/board'
import { RACKETS } from '#engine/games/family/cards'
import type { View } from '#engine/games/family/schemas'
import { sum, type Estimate } from './estimates'

export interface Aims {
  /** In $M, as are all values here. */
  voteWorth: number
  presenceWorth: number
  /** What it is worth to cost each seat $1M. */
  spite: number[]
  /** The chance that a rival who has yet to move attacks a lone Lieutenant. */
  danger: number
  /** What each further point of strength multiplies that chance by. */
  daunting: number
  /** Who must not be attacked. */
  spared: Seat[]
}

export interface Plan {
  value: number
  /** Muscle that is not ours yet has a place only if it is to be hired. */
  places: Map<number, Place | null>
  attacks: { area: Area; rival: Seat }[]
}

interface Outcome {
  value: number
  /** The chance of still being there at the next income. */
  holds: number
  victim?: Seat
}

const COMMITTEE = AREAS.length
const NOT_HIRED = COMMITTEE + 1
const STEPS = 700
const BASES = RACKETS.map((racket) => AREAS.filter((area) => MAP[area].bases.includes(racket)))
const BASE_INDEXES = BASES.map((areas) => areas.map((area) => AREAS.indexOf(area)))
/** A force in one place is one number: Lieutenants, then the Boss, then the strength of Muscle. */
const FORCE = { lieutenant: 1, boss: 8, blueMuscle: 16, redMuscle: 32 }
const FORCES = 112

export function isStillToMove({ turn }: View, seat: Seat): boolean {
  return !turn || turn.order.indexOf(seat) > turn.order.indexOf(turn.seat)
}

/** What a rival loses by being put out of an area. One who has yet to move can mostly come back. */
export function harmOfEviction(view: View, table: Estimate[], rival: Seat, area: Area): number {
  const { pieces } = view
  const rackets = at(table, rival).rackets.map((pays, index) => {
    const bases = at(BASES, index)
    if (!bases.includes(area)) return 0
    return bases.every((base) => isIn(pieces, rival, base)) ? 0.15 * pays : pays
  })
  const income = MAP[area].income / seatsIn(pieces, area).length + sum(rackets)
  return isStillToMove(view, rival) ? 0.15 * income : income
}

/** Returns what a force would achieve in the area, with its best attack or none. */
function appraiser(
  view: View,
  table: Estimate[],
  aims: Aims,
  area: Area,
): (force: number) => Outcome {
  const { pieces } = view
  const seat = view.seat ?? 0
  const { income, votes, borders } = MAP[area]
  const rivals = seatsIn(pieces, area)
    .filter((rival) => rival !== seat)
    .map((rival) => {
      const strength = strengthAt(pieces, rival, area)
      const killed = strength - (bossOf(pieces, rival).place === area ? STRENGTH.boss : 0)
      const lostVotes = controls(pieces, rival, area) && !isStillToMove(view, rival) ? votes : 0
      const harm = harmOfEviction(view, table, rival, area) + killed + lostVotes * aims.voteWorth
      return { rival, strength, killed, harm, lieutenants: lieutenantsAt(pieces, rival, area) }
    })
  const targets = rivals.filter(({ rival }) => ![...aims.spared, ...view.sheltered].includes(rival))
  const threats = table.map((_, rival) => {
    if (rival === seat || !isStillToMove(view, rival) || !isOnTheMap(pieces, seat)) return 0
    const isBound = view.deals.some(
      (deal) => deal.promise === 'peace' && deal.promiser === rival && deal.payer === seat,
    )
    if (isBound) return 0.15
    if (isIn(pieces, rival, area) || !isOnTheMap(pieces, rival)) return 1
    return borders.some((next) => isIn(pieces, rival, next)) ? 0.7 : 0
  })
  const threat = sum(threats)
  const atStake = sum(at(table, seat).rackets.filter((_, index) => BASES[index]?.includes(area)))

  function after(lieutenants: number, boss: number, muscle: number, victim?: Seat): Outcome {
    if (lieutenants + boss === 0) return { value: 0, holds: 0, victim }
    const strength = 2 * lieutenants + 3 * boss + muscle
    const others = rivals.filter(({ rival }) => rival !== victim)
    const outgunned = others.some((one) => one.strength > strength && threats[one.rival])
    const risk = aims.danger * threat * aims.daunting ** (strength - 2) * (outgunned ? 1.4 : 1)
    const holds = Math.exp(-risk - (lieutenants === 0 ? 0.15 * threat : 0))
    const inControl = lieutenants > sum(others.map((one) => one.lieutenants))
    let value = income / (1 + others.length + 0.12 * threat)
    if (inControl) value += votes * aims.voteWorth * (1 - (0.15 * threat) / lieutenants)
    for (const { rival, lieutenants: theirs } of others) {
      value += (at(aims.spite, rival) * income) / (others.length * (others.length + 1))
      if (controls(pieces, rival, area) && lieutenants >= theirs)
        value += 0.6 * at(aims.spite, rival) * votes * aims.voteWorth
    }
    return { value: holds * (value + 0.5 * muscle) - (1 - holds) * 2 * lieutenants, holds, victim }
  }

  return function appraise(force) {
    const [lieutenants, boss, muscle] = [force & 7, (force >> 3) & 1, force >> 4]
    let best = after(lieutenants, boss, muscle)
    if (lieutenants + boss === 0 || lieutenants + muscle === 0) return best
    for (const { rival, strength, killed, harm } of targets) {
      if (strength >= 2 * lieutenants + 3 * boss + muscle) continue
      const owed = killed >> 1
      const lost = Math.max(0, Math.ceil((owed - muscle) / 2))
      const outcome = after(lieutenants - lost, boss, Math.max(0, muscle - owed), rival)
      outcome.value += at(aims.spite, rival) * harm - 2 * lost
      if (outcome.value + outcome.holds * atStake > best.value + best.holds * atStake)
        best = outcome
    }
    return best
  }
}

const around = (area: Area): number[] =>
  [area, ...MAP[area].borders].map((one) => AREAS.indexOf(one))

/** F24, and F25 by way of the area with the most borders. */
function reach(view: View, piece: Piece): number[] {
  const seat = view.seat ?? 0
  const { pieces } = view
  if (!isOnTheMap(pieces, seat)) {
    if (isMuscle(piece) || !bossOf(pieces, seat).place) return [COMMITTEE]
    const occupied = AREAS.filter((area) => seatsIn(pieces, area).length > 0)
    const isOpen = !view.houseRules.noShelter || occupied.includes('central')
    const areas = around(isOpen ? 'central' : (occupied[0] ?? 'central'))
    return piece.kind === 'boss' ? areas : [COMMITTEE, ...areas]
  }
  if (piece.owner === seat && piece.place && piece.place !== 'committee')
    return [...around(piece.place), COMMITTEE]
  const areas = new Set(AREAS.filter((area) => isIn(pieces, seat, area)).flatMap(around))
  return [piece.owner === seat ? COMMITTEE : NOT_HIRED, ...areas]
}

export function planMap(view: View, table: Estimate[], aims: Aims, random: () => number): Plan {
  const seat = view.seat ?? 0
  const forHire = view.prompt?.kind === 'turn' ? view.prompt.muscle : []
  const units = view.pieces.flatMap((piece) => {
    const price = forHire.find((muscle) => muscle.piece === piece.id)?.price ?? 0
    if (!price && (piece.owner !== seat || !piece.place)) return []
    const options = reach(view, piece)
    return [{ id: piece.id, force: FORCE[piece.kind], price, options, place: at(options, 0) }]
  })
  const appraisers = AREAS.map((area) => appraiser(view, table, aims, area))
  const known = new Array<Outcome | undefined>(AREAS.length * FORCES)
  const forces = new Array<number>(NOT_HIRED + 1).fill(0)
  const { rackets } = at(table, seat)
  const cash = at(view.cash, seat)
  let bill = 0

  function outcomeIn(area: number): Outcome {
    const force = forces[area] as number
    return (known[area * FORCES + force] ??= at(appraisers, area)(force))
  }

  function put(unit: (typeof units)[number], place: number): void {
    forces[unit.place] = (forces[unit.place] as number) - unit.force
    forces[place] = (forces[place] as number) + unit.force
    bill += unit.price * (Number(unit.place === NOT_HIRED) - Number(place === NOT_HIRED))
    unit.place = place
  }

  function worth(): number {
    const present = (forces[COMMITTEE] as number) & 15
    const votes = 2 * (present & 7) + 6 * (present >> 3)
    let value = (present ? aims.presenceWorth : 0) + votes * aims.voteWorth
    for (let area = 0; area < COMMITTEE; area++) value += outcomeIn(area).value
    for (let racket = 0; racket < rackets.length; racket++) {
      let cutOff = 1
      for (const base of BASE_INDEXES[racket] as number[]) cutOff *= 1 - outcomeIn(base).holds
      value += (rackets[racket] as number) * (1 - cutOff)
    }
    return bill > cash ? -Infinity : value - bill
  }

  for (const { place, force } of units) forces[place] = at(forces, place) + force
  let current = worth()
  let best = { value: current, places: units.map(({ place }) => place) }
  for (let step = 0; step < STEPS && units.length > 0; step++) {
    const one = at(units, Math.floor(random() * units.length))
    const two = at(units, Math.floor(random() * units.length))
    const [oneWas, twoWas] = [one.place, two.place]
    put(one, at(one.options, Math.floor(random() * one.options.length)))
    // Often a second piece comes along, or fills the gap: neither move would pay alone.
    const follow = step % 3 === 0 ? one.place : oneWas
    if (step % 3 < 2 && one !== two && two.options.includes(follow)) put(two, follow)
    const value = worth()
    if (value >= current + 4 * (1 - step / STEPS) * Math.log(random())) {
      current = value
      if (value > best.value) best = { value, places: units.map(({ place }) => place) }
    } else {
      put(one, oneWas)
      put(two, twoWas)
    }
  }
  units.forEach((unit, index) => put(unit, at(best.places, index)))
  return {
    value: best.value,
    places: new Map(units.map(({ id, place }) => [id, PLACES[place] ?? null])),
    attacks: AREAS.flatMap((area, index) => {
      const rival = outcomeIn(index).victim
      return rival === undefined ? [] : [{ area, rival }]
    }),
  }
}
