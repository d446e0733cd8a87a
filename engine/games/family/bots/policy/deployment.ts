import type { Random } from '#engine/core/random'
import { AREAS } from '../../board'
import { VOTES } from '../../vote'
import { AreaValue, lossWorth, voteWorth } from './area-value'
import { bossesIn, lieutenantsIn, muscleIn, PIECE } from './garrison'
import { basesOf, bit, COMMITTEE, has, NOBODY, NOWHERE, RACKET_COUNT } from './places'
import { cashWorth, rivalry, type Family, type Position } from './position'

/** A piece that a family has, or could hire. Muscle that is not hired stays `NOWHERE`. */
export class Unit {
  id = 0
  /** One of `PIECE`. */
  kind = 0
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
const MOST_UNITS = 10
const MOST_SEATS = 5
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
  readonly #victims = new Int8Array(NOWHERE + 1)
  readonly #rackets = new Float64Array(RACKET_COUNT)
  /** For each rival and Racket: what driving them from both its bases adds to the two attacks. */
  readonly #bothBases = new Float64Array(MOST_SEATS * RACKET_COUNT)
  #sum = 0
  #purse = 0
  #vote = 0
  #presence = 0
  #lieutenant = 0
  #muscle = 0

  /** `attacked` are the areas closed to attack. `areaBias` is added to each area's value, to vary the plans. */
  prepare(
    position: Position,
    mover: Family,
    later: number,
    attacked: number,
    areaBias?: readonly number[],
  ): void {
    const { style } = mover
    for (const areaValue of this.#areaValues) {
      areaValue.prepare(
        position,
        mover,
        later,
        !has(attacked, areaValue.area),
        areaBias?.[areaValue.area] ?? 0,
      )
    }
    const nextSplit = position.splitsRemain ? style.nextSplit : 0
    for (let racket = 0; racket < RACKET_COUNT; racket++) {
      const pays = position.pays[racket] ?? 1
      const own = (mover.rackets[racket] ?? 0) + nextSplit
      this.#rackets[racket] = own * pays * cashWorth(position.roundsLeft)
      for (const rival of position.families) {
        const harm = (rival.rackets[racket] ?? 0) * pays * lossWorth(position, mover, rival)
        this.#bothBases[rival.seat * RACKET_COUNT + racket] =
          rivalry(mover, rival) * style.war * harm * (1 - 2 * style.secondBase)
      }
    }
    this.#vote = voteWorth(position, mover)
    this.#presence = this.#vote * (style.presence + mover.officials)
    this.#lieutenant = 2 * style.lieutenant
    this.#muscle = style.muscle
    this.size = 0
  }

  addUnit(id: number, kind: number, from: number, reach: number): Unit {
    const unit = this.unit(this.size++)
    unit.id = id
    unit.kind = kind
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

  /** What a place would be worth with its garrison changed. Of the state, it sets only the absence and the victim. */
  #suppose(place: number, by: number): number {
    if (place === NOWHERE) return 0
    const garrison = (this.#garrisons[place] ?? 0) + by
    if (place === COMMITTEE) return this.#committee(garrison)
    const areaValue = this.#areaValues[place] as AreaValue
    const value = areaValue.worth(garrison)
    this.#absences[place] = areaValue.absences[garrison] ?? 1
    this.#victims[place] = areaValue.victims[garrison] ?? NOBODY
    return value
  }

  /** The score after a move, without making it: most of a bot's time is spent here. */
  #scoreIfMoved({ to: from, kind, hiringGain }: Unit, to: number): number {
    const absences = this.#absences
    const values = this.#values
    const absentFrom = absences[from] ?? 1
    const absentTo = absences[to] ?? 1
    const victimFrom = this.victim(from)
    const victimTo = this.victim(to)
    let change = this.#suppose(from, -kind) - (values[from] ?? 0)
    change += this.#suppose(to, kind) - (values[to] ?? 0)
    change += from === NOWHERE ? hiringGain : to === NOWHERE ? -hiringGain : 0
    const score = this.score() + change
    absences[from] = absentFrom
    absences[to] = absentTo
    this.#victims[from] = victimFrom
    this.#victims[to] = victimTo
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
      const first = FIRST_BASE[racket] ?? 0
      const second = SECOND_BASE[racket] ?? 0
      const absence = (this.#absences[first] ?? 1) * (this.#absences[second] ?? 1)
      score += (this.#rackets[racket] ?? 0) * (1 - absence)
      const victim = this.victim(first)
      if (victim !== NOBODY && victim === this.victim(second))
        score += this.#bothBases[victim * RACKET_COUNT + racket] ?? 0
    }
    return score
  }

  /** Whom the garrison now in an area should attack. */
  victim(area: number): number {
    return this.#victims[area] ?? NOBODY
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
    let triedFrom = 0
    for (let index = 0; index < this.size; index++) {
      const unit = this.unit(index)
      if (!this.#mayGo(unit, place)) continue
      if (unit.kind === PIECE.lieutenant) {
        if (has(triedFrom, unit.to)) continue
        triedFrom |= bit(unit.to)
      }
      const score = this.#scoreIfMoved(unit, place)
      if (score > best) {
        best = score
        chosen = index
      }
    }
    return chosen
  }
}
