import type { Random } from '#engine/core/random'
import { AREAS } from '../../board'
import { VOTES } from '../../vote'
import { basesOf, COMMITTEE, has, NOBODY, NOWHERE, RACKET_COUNT, racketAt } from './encoding'
import { bossesIn, lieutenantsIn, muscleIn } from './garrison'
import { AreaValue, voteWorth } from './area-value'
import type { Family, World } from './world'
import { cashWorth } from './worth'

/** A piece that a family has, or could hire. Muscle that is not hired stays `NOWHERE`. */
export class Unit {
  /** One of `PIECE`. */
  kind = 0
  owner = NOBODY
  from = 0
  to = 0
  /** The places where it may end up. */
  reach = 0
  price = 0
  /** What hiring it is worth, apart from where it goes. */
  hiringGain = 0
  /** Where it was before the latest try, and in the best draft so far. */
  before = 0
  best = 0
}

/** Six of a family's own and four Muscle. */
export const MOST_UNITS = 10
/** An attack may need this many pieces to arrive together, though none is worth sending alone. */
const MOST_SENT_TOGETHER = 3

const FIRST_BASE = Int32Array.from(
  { length: RACKET_COUNT },
  (_, racket) => 31 - Math.clz32(basesOf(racket)),
)
const SECOND_BASE = FIRST_BASE.map((base, racket) => 31 - Math.clz32(basesOf(racket) ^ (1 << base)))

/** Finds good places for a family's pieces, by moving them about and keeping what scores better. */
export class Deployment {
  readonly units = Array.from({ length: MOST_UNITS }, () => new Unit())
  size = 0
  readonly #areaValues = AREAS.map((_, area) => new AreaValue(area))
  readonly #garrisons = new Int32Array(NOWHERE + 1)
  readonly #values = new Float64Array(NOWHERE + 1)
  readonly #absences = new Float64Array(NOWHERE + 1)
  readonly #rackets = new Float64Array(RACKET_COUNT)
  #sum = 0
  #purse = 0
  #vote = 0
  #presence = 0
  #lieutenant = 0
  #muscle = 0

  /** `attacked` are the areas closed to attack. `areaBias` is added to each area's value, to vary the plans. */
  prepare(
    world: World,
    mover: Family,
    later: number,
    attacked: number,
    areaBias?: readonly number[],
  ): void {
    const { style } = mover
    for (const areaValue of this.#areaValues) {
      areaValue.prepare(
        world,
        mover,
        later,
        !has(attacked, areaValue.area),
        areaBias?.[areaValue.area] ?? 0,
      )
    }
    const nextSplit = world.racketsLeft < 2 ? 0 : style.nextSplit
    for (let racket = 0; racket < RACKET_COUNT; racket++) {
      const pays = (world.scenario.paysLater[racket] ?? 1) * cashWorth(world.rounds - world.round)
      this.#rackets[racket] = (racketAt(mover.rackets, racket) + nextSplit) * pays
    }
    this.#vote = voteWorth(world, mover)
    this.#presence = this.#vote * (style.presence + mover.officials)
    this.#lieutenant = 2 * style.lieutenant
    this.#muscle = style.muscle
    this.size = 0
  }

  addUnit(kind: number, owner: number, from: number, reach: number): Unit {
    const unit = this.unit(this.size++)
    unit.kind = kind
    unit.owner = owner
    unit.from = unit.to = from
    unit.reach = reach
    unit.price = unit.hiringGain = 0
    return unit
  }

  unit(index: number): Unit {
    return this.units[index] as Unit
  }

  /** Puts every unit at its `to`, with `purse` to spend on Muscle. */
  reset(purse: number): void {
    this.#purse = purse
    this.#garrisons.fill(0)
    this.#values.fill(0)
    this.#sum = 0
    for (let index = 0; index < this.size; index++) {
      const { to, kind } = this.unit(index)
      this.#garrisons[to] = (this.#garrisons[to] ?? 0) + kind
    }
    for (let place = 0; place <= COMMITTEE; place++) this.#change(place, 0)
  }

  move(unit: Unit, to: number): void {
    const hired = (unit.to === NOWHERE ? 1 : 0) - (to === NOWHERE ? 1 : 0)
    this.#purse -= hired * unit.price
    this.#sum += hired * unit.hiringGain
    if (unit.to !== NOWHERE) this.#change(unit.to, -unit.kind)
    if (to !== NOWHERE) this.#change(to, unit.kind)
    unit.to = to
  }

  #change(place: number, by: number): void {
    const value = this.#suppose(place, by)
    this.#garrisons[place] = (this.#garrisons[place] ?? 0) + by
    this.#sum += value - (this.#values[place] ?? 0)
    this.#values[place] = value
  }

  /** What a place would be worth with its garrison changed. Of the state, it sets only the absence. */
  #suppose(place: number, by: number): number {
    if (place === NOWHERE) return 0
    const garrison = (this.#garrisons[place] ?? 0) + by
    if (place === COMMITTEE) return this.#committee(garrison)
    const areaValue = this.#areaValues[place] as AreaValue
    const value = areaValue.worth(garrison)
    this.#absences[place] = areaValue.absences[garrison] ?? 1
    return value
  }

  /** The score after a move, without making it: most of a bot's time is spent here. */
  #scoreIfMoved({ to: from, kind, hiringGain }: Unit, to: number): number {
    const absences = this.#absences
    const values = this.#values
    const absentFrom = absences[from] ?? 1
    const absentTo = absences[to] ?? 1
    let change = this.#suppose(from, -kind) - (values[from] ?? 0)
    change += this.#suppose(to, kind) - (values[to] ?? 0)
    change += from === NOWHERE ? hiringGain : to === NOWHERE ? -hiringGain : 0
    const score = this.score() + change
    absences[from] = absentFrom
    absences[to] = absentTo
    return score
  }

  #committee(garrison: number): number {
    const lieutenants = lieutenantsIn(garrison)
    const votes = VOTES.lieutenant * lieutenants + VOTES.boss * bossesIn(garrison)
    if (votes === 0) return 0
    const pieces = lieutenants * this.#lieutenant + muscleIn(garrison) * this.#muscle
    return this.#presence + votes * this.#vote + pieces
  }

  score(): number {
    let score = this.#sum
    for (let racket = 0; racket < RACKET_COUNT; racket++) {
      const first = this.#absences[FIRST_BASE[racket] ?? 0] ?? 1
      const second = this.#absences[SECOND_BASE[racket] ?? 0] ?? 1
      score += (this.#rackets[racket] ?? 0) * (1 - first * second)
    }
    return score
  }

  /** Whom the garrison now in an area should attack. */
  victim(area: number): number {
    return this.#areaValues[area]?.victims[this.#garrisons[area] ?? 0] ?? NOBODY
  }

  /** Goes round the places until nothing improves, `sweeps` times at most. */
  improve(sweeps: number): void {
    for (let sweep = 0, improved = true; improved && sweep < sweeps; sweep++) {
      improved = false
      for (let place = 0; place <= NOWHERE; place++) if (this.#reinforce(place)) improved = true
    }
  }

  /** Hill-climbs again from random changes to the best draft, and keeps the best of all. */
  improveWithRestarts(tries: number, random: Random): void {
    const units = this.units.slice(0, this.size)
    let best = -Infinity
    for (let attempt = 0; attempt <= tries; attempt++) {
      this.improve(MOST_UNITS)
      const better = this.score() > best
      if (better) best = this.score()
      for (const unit of units) {
        if (better) unit.best = unit.to
        else this.move(unit, unit.best)
      }
      for (const unit of attempt < tries ? units : []) {
        const to = Math.floor(random() * (NOWHERE + 1))
        if (this.#mayGo(unit, to)) this.move(unit, to)
      }
    }
  }

  #mayGo(unit: Unit, to: number): boolean {
    return (
      unit.to !== to && has(unit.reach, to) && (unit.to !== NOWHERE || unit.price <= this.#purse)
    )
  }

  /** Sends the best units to a place one after another, and keeps as many as did most good. */
  #reinforce(place: number): boolean {
    const most = this.#areaValues[place]?.hasTarget ? MOST_SENT_TOGETHER : 1
    let best = this.score() + 1e-9
    let sent = 0
    let kept = 0
    let count = 0
    while (count < most) {
      const index = this.#bestFor(place)
      if (index < 0) break
      const unit = this.unit(index)
      unit.before = unit.to
      this.move(unit, place)
      sent = sent * 16 + index
      count++
      const score = this.score()
      if (score > best) {
        best = score
        kept = count
      }
    }
    for (; count > kept; count--, sent >>= 4) {
      const unit = this.unit(sent & 15)
      this.move(unit, unit.before)
    }
    return kept > 0
  }

  #bestFor(place: number): number {
    let best = -Infinity
    let chosen = -1
    let last: Unit | undefined
    for (let index = 0; index < this.size; index++) {
      const unit = this.unit(index)
      if (!this.#mayGo(unit, place)) continue
      if (last?.kind === unit.kind && last.to === unit.to && last.price === unit.price) continue
      last = unit
      const score = this.#scoreIfMoved(unit, place)
      if (score > best) {
        best = score
        chosen = index
      }
    }
    return chosen
  }
}
