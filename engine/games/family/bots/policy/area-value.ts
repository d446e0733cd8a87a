import { STRENGTH } from '../../board'
import { VOTES } from '../../vote'
import { bossesIn, GARRISONS, lieutenantsIn, losableIn, losses, muscleIn } from './garrison'
import { around, basesOf, bit, COMMITTEE, has, incomeOf } from './places'
import { NOBODY, NOWHERE, RACKET_COUNT, votesOf } from './places'
import { cashWorth, rivalry, type Family, type Position } from './position'
import { USUAL_STYLE } from './style'

/** The rivals in an area: as they stand, or once `victim` has been driven out. */
class AreaRivals {
  victim = NOBODY
  victimStrength = 0
  owed = 0
  attackGain = 0
  /** What the area is worth to the mover while not in it. */
  vacant = 0
  count = 0
  rivalry = 0
  topStrength = 0
  topRivalry = 0
  lieutenants = 0
  mostLieutenants = 0
  mostRivalry = 0

  gather(position: Position, mover: Family, area: number, victim: number): void {
    this.victim = victim
    this.count = this.rivalry = this.topStrength = this.lieutenants = this.mostLieutenants = 0
    for (const rival of position.families) {
      if (rival === mover || rival.seat === victim || !rival.isIn(area)) continue
      const weight = rivalry(mover, rival)
      const strength = rival.strength(area)
      const lieutenants = lieutenantsIn(rival.garrison(area))
      this.count++
      this.rivalry += weight
      this.lieutenants += lieutenants
      if (strength >= this.topStrength) {
        this.topRivalry = strength > this.topStrength ? weight : 0
        this.topStrength = strength
      }
      if (lieutenants > this.mostLieutenants) {
        this.mostLieutenants = lieutenants
        this.mostRivalry = weight
      }
    }
  }
}

/** What one area is worth to the family whose turn it is, for any garrison that it might put there. */
export class AreaValue {
  readonly #rivalSets = Array.from({ length: 5 }, () => new AreaRivals())
  #choices = 0
  #style = USUAL_STYLE
  #dollar = 0
  #vote = 0
  /** The odds of an attack on a lone Lieutenant, and the most strength that could come. */
  #danger = 0
  #threat = 0
  #bias = 0

  #version = 0
  readonly #cachedFor = new Int32Array(GARRISONS)
  readonly #values = new Float64Array(GARRISONS)
  /** The chance of not being there when income is paid. */
  readonly absences = new Float64Array(GARRISONS)
  readonly victims = new Int8Array(GARRISONS)

  constructor(readonly area: number) {}

  /** `later` are the rivals who may yet attack this round. `bias` is added to the area's value. */
  prepare(
    position: Position,
    mover: Family,
    later: number,
    mayAttack: boolean,
    bias: number,
  ): void {
    const { area } = this
    const { style } = mover
    this.#version++
    this.#style = style
    this.#dollar = cashWorth(position.roundsLeft)
    this.#vote = voteWorth(position, mover)
    this.#bias = bias
    this.#danger = this.#threat = this.#choices = 0
    this.#addRivalSet(position, mover, NOBODY)
    const attackOdds =
      style.danger + style.dangerPerDollar * racketsAtStake(position, mover, area, 1)
    for (const rival of position.families) {
      if (rival === mover) continue
      if (
        has(later, rival.seat) &&
        !has(rival.peace, mover.seat) &&
        has(around(rival.places), area)
      ) {
        this.#danger += attackOdds * rival.player.aggression
        this.#threat = Math.max(this.#threat, maxStrengthAt(rival, area))
      }
      if (!mayAttack || !rival.isIn(area) || rival.sheltered || has(mover.peace, rival.seat))
        continue
      const rivals = this.#addRivalSet(position, mover, rival.seat)
      rivals.victimStrength = rival.strength(area)
      rivals.owed = losableIn(rival.garrison(area)) >> 1
      const fleeing = bossesIn(rival.garrison(area)) * VOTES.boss * this.#vote
      const harm =
        evictionLoss(position, mover, rival, area) +
        losableIn(rival.garrison(area)) * style.lieutenant
      rivals.attackGain =
        rivalry(mover, rival) * (style.war * mover.player.aggression * harm - fleeing)
    }
  }

  #addRivalSet(position: Position, mover: Family, victim: number): AreaRivals {
    const rivals = this.#rivalSets[this.#choices++] as AreaRivals
    rivals.gather(position, mover, this.area, victim)
    rivals.vacant = this.#share(rivals, 0, 0)
    return rivals
  }

  get hasTarget(): boolean {
    return this.#choices > 1
  }

  /** Cached for each garrison until the next `prepare`. It also fills in `absences` and `victims`. */
  worth(garrison: number): number {
    if (this.#cachedFor[garrison] !== this.#version) this.#weigh(garrison)
    return this.#values[garrison] ?? 0
  }

  #weigh(garrison: number): void {
    this.#cachedFor[garrison] = this.#version
    const lieutenants = lieutenantsIn(garrison)
    const boss = STRENGTH.boss * bossesIn(garrison)
    const strength = 2 * lieutenants + muscleIn(garrison) + boss
    const mayAttack = strength > boss && lieutenants + boss > 0
    const style = this.#style
    let best = -Infinity
    for (let choice = 0; choice < this.#choices; choice++) {
      const rivals = this.#rivalSets[choice] as AreaRivals
      let left = garrison
      let value = 0
      if (choice > 0) {
        if (!mayAttack || strength <= rivals.victimStrength) continue
        left -= losses(rivals.owed, garrison)
        value = rivals.attackGain
      }
      const holding = lieutenantsIn(left)
      const present = holding + boss > 0
      const muscle = present ? muscleIn(left) : 0
      const standing = 2 * holding + muscle + boss
      const absence = present ? this.#risk(standing) : 1
      const material = 2 * holding * style.lieutenant + muscle * style.muscle
      const held = present ? this.#share(rivals, holding, standing) + material + this.#bias : 0
      value += absence * rivals.vacant + (1 - absence) * held - (boss > 0 ? style.exposure : 0)
      if (value <= best) continue
      best = value
      this.absences[garrison] = absence
      this.victims[garrison] = rivals.victim
    }
    this.#values[garrison] = best
  }

  #risk(strength: number): number {
    if (strength >= this.#threat) return 0
    const odds = this.#danger / (1 + this.#style.deterrence * (strength - 2) * (strength - 2))
    return odds / (1 + odds)
  }

  /** The area's income and votes, for the mover less the rivals. */
  #share(rivals: AreaRivals, lieutenants: number, strength: number): number {
    const sharing = rivals.count + (strength > 0 ? 1 : 0)
    if (sharing === 0) return 0
    const income = incomeOf(this.area)
    const { topStrength } = rivals
    const top = strength > topStrength ? 1 : strength < topStrength ? -rivals.topRivalry : 0
    const money =
      ((income / sharing) | 0) * ((strength > 0 ? 1 : 0) - rivals.rivalry) +
      (income % sharing) * top
    const all = rivals.lieutenants + lieutenants
    const theirs = 2 * rivals.mostLieutenants > all ? rivals.mostRivalry * this.#style.denial : 0
    const control = 2 * lieutenants > all ? 1 : -theirs
    return money * this.#dollar * this.#style.area + control * votesOf(this.area) * this.#vote
  }
}

export function voteWorth({ roundsLeft, splitsRemain }: Position, { style }: Family): number {
  return splitsRemain ? style.vote + style.voteAhead * roundsLeft : 0
}

/** What a family's Rackets earn through an area. One with a second base counts for `spare`. */
function racketsAtStake(position: Position, family: Family, area: number, spare: number): number {
  let total = 0
  for (let racket = 0; racket < RACKET_COUNT; racket++) {
    const bases = basesOf(racket)
    if (!has(bases, area)) continue
    const income = (family.rackets[racket] ?? 0) * (position.pays[racket] ?? 1)
    total += family.places & bases & ~bit(area) ? spare * income : income
  }
  return total
}

/** What $1M of a rival's Racket income is worth taking. One with a turn to come can mend the harm. */
export function lossWorth({ roundsLeft, toMove }: Position, mover: Family, rival: Family): number {
  return cashWorth(roundsLeft) * (has(toMove, rival.seat) ? mover.style.unmoved : 1)
}

/** What a rival's Rackets lose by being driven from an area. */
export function evictionLoss(
  position: Position,
  mover: Family,
  rival: Family,
  area: number,
): number {
  const lost = racketsAtStake(position, rival, area, mover.style.secondBase)
  return lost * lossWorth(position, mover, rival)
}

/** The most strength that a family could bring to an area in its turn, with a little hired help. */
function maxStrengthAt(family: Family, area: number): number {
  const within = around(bit(area)) | bit(COMMITTEE)
  let strength = 2 + 2 * lieutenantsIn(family.garrison(NOWHERE))
  for (let place = 0; place <= COMMITTEE; place++) {
    if (has(within & family.places, place)) strength += family.strength(place)
  }
  return strength
}
