import { STRENGTH } from '../../board'
import { VOTES } from '../../vote'
import { around, basesOf, bit, COMMITTEE, countAt, has, incomeOf } from './ground'
import { NOBODY, NOWHERE, RACKET_COUNT, racketAt, votesOf } from './ground'
import { bossesIn, GARRISONS, lieutenantsIn, losses, muscleIn } from './garrison'
import { SOUND } from './style'
import type { Family, World } from './world'
import { cashWorth, rivalry } from './worth'

/** The rivals in an area: as they stand, or once `victim` has been driven out. */
class Company {
  victim = NOBODY
  victimStrength = 0
  owed = 0
  spoils = 0
  /** What the area is worth to the mover while not in it. */
  vacant = 0
  count = 0
  rivalry = 0
  topStrength = 0
  topRivalry = 0
  lieutenants = 0
  mostLieutenants = 0
  mostRivalry = 0

  gather(world: World, mover: Family, area: number, victim: number): void {
    this.victim = victim
    this.count = this.rivalry = this.topStrength = this.lieutenants = this.mostLieutenants = 0
    for (const rival of world.families) {
      if (rival === mover || rival.seat === victim || !rival.isIn(area)) continue
      const weight = rivalry(mover, rival)
      const strength = rival.strength(area)
      const lieutenants = countAt(rival.lieutenants, area)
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
export class Field {
  readonly #companies = Array.from({ length: 5 }, () => new Company())
  #choices = 0
  #style = SOUND
  #dollar = 0
  #vote = 0
  /** The odds of an attack on a lone Lieutenant, and the most strength that could come. */
  #danger = 0
  #threat = 0
  #bias = 0

  #survey = 0
  readonly #surveyed = new Int32Array(GARRISONS)
  readonly #values = new Float64Array(GARRISONS)
  /** The chance of not being there when income is paid. */
  readonly absences = new Float64Array(GARRISONS)
  readonly victims = new Int8Array(GARRISONS)

  constructor(readonly area: number) {}

  /** `later` are the rivals who may yet attack this round. `bias` is a whim for or against the area. */
  survey(world: World, mover: Family, later: number, mayAttack: boolean, bias: number): void {
    const { area } = this
    const { style } = mover
    this.#survey++
    this.#style = style
    this.#dollar = cashWorth(world.rounds - world.round)
    this.#vote = voteWorth(world, mover)
    this.#bias = bias
    this.#danger = this.#threat = this.#choices = 0
    this.#nextCompany(world, mover, NOBODY)
    const lure = style.danger + style.temptation * racketsAtStake(world, mover, area, 1)
    for (const rival of world.families) {
      if (rival === mover) continue
      if (
        has(later, rival.seat) &&
        !has(rival.peace, mover.seat) &&
        has(around(rival.places), area)
      ) {
        this.#danger += lure * rival.aggression
        this.#threat = Math.max(this.#threat, muster(rival, area))
      }
      if (!mayAttack || !rival.isIn(area) || rival.sheltered || has(mover.peace, rival.seat))
        continue
      const company = this.#nextCompany(world, mover, rival.seat)
      company.victimStrength = rival.strength(area)
      company.owed = rival.mortals(area) >> 1
      const fleeing = rival.boss === area ? VOTES.boss * this.#vote : 0
      const harm = eviction(world, mover, rival, area) + rival.mortals(area) * style.lieutenant
      company.spoils = rivalry(mover, rival) * (style.war * mover.aggression * harm - fleeing)
    }
  }

  #nextCompany(world: World, mover: Family, victim: number): Company {
    const company = this.#companies[this.#choices++] as Company
    company.gather(world, mover, this.area, victim)
    company.vacant = this.#share(company, 0, 0)
    return company
  }

  get hasPrey(): boolean {
    return this.#choices > 1
  }

  /** A garrison is weighed the first time that it is asked for. That fills in its absence and victim. */
  worth(garrison: number): number {
    if (this.#surveyed[garrison] !== this.#survey) this.#weigh(garrison)
    return this.#values[garrison] ?? 0
  }

  #weigh(garrison: number): void {
    this.#surveyed[garrison] = this.#survey
    const lieutenants = lieutenantsIn(garrison)
    const boss = STRENGTH.boss * bossesIn(garrison)
    const strength = 2 * lieutenants + muscleIn(garrison) + boss
    const mayAttack = strength > boss && lieutenants + boss > 0
    const style = this.#style
    let best = -Infinity
    for (let choice = 0; choice < this.#choices; choice++) {
      const company = this.#companies[choice] as Company
      let left = garrison
      let value = 0
      if (choice > 0) {
        if (!mayAttack || strength <= company.victimStrength) continue
        left -= losses(company.owed, garrison)
        value = company.spoils
      }
      const holding = lieutenantsIn(left)
      const present = holding + boss > 0
      const muscle = present ? muscleIn(left) : 0
      const standing = 2 * holding + muscle + boss
      const absence = present ? this.#risk(standing) : 1
      const material = 2 * holding * style.lieutenant + muscle * style.muscle
      const held = present ? this.#share(company, holding, standing) + material + this.#bias : 0
      value += absence * company.vacant + (1 - absence) * held - (boss > 0 ? style.exposure : 0)
      if (value <= best) continue
      best = value
      this.absences[garrison] = absence
      this.victims[garrison] = company.victim
    }
    this.#values[garrison] = best
  }

  #risk(strength: number): number {
    if (strength >= this.#threat) return 0
    const odds = this.#danger / (1 + this.#style.armour * (strength - 2) * (strength - 2))
    return odds / (1 + odds)
  }

  /** The area's income and votes, for the mover less the rivals. */
  #share(company: Company, lieutenants: number, strength: number): number {
    const sharing = company.count + (strength > 0 ? 1 : 0)
    if (sharing === 0) return 0
    const income = incomeOf(this.area)
    const { topStrength } = company
    const top = strength > topStrength ? 1 : strength < topStrength ? -company.topRivalry : 0
    const money =
      ((income / sharing) | 0) * ((strength > 0 ? 1 : 0) - company.rivalry) +
      (income % sharing) * top
    const all = company.lieutenants + lieutenants
    const theirs = 2 * company.mostLieutenants > all ? company.mostRivalry * this.#style.denial : 0
    const control = 2 * lieutenants > all ? 1 : -theirs
    return money * this.#dollar * this.#style.area + control * votesOf(this.area) * this.#vote
  }
}

export function voteWorth({ rounds, round, racketsLeft }: World, { style }: Family): number {
  return racketsLeft < 2 ? 0 : style.vote + style.voteAhead * (rounds - round)
}

/** What a family's Rackets earn through an area. One with a second base counts for `spare`. */
function racketsAtStake(world: World, family: Family, area: number, spare: number): number {
  let total = 0
  for (let racket = 0; racket < RACKET_COUNT; racket++) {
    const bases = basesOf(racket)
    if (!has(bases, area)) continue
    const income = racketAt(family.rackets, racket) * (world.fate.paysLater[racket] ?? 1)
    total += family.places & bases & ~bit(area) ? spare * income : income
  }
  return total
}

/** What a rival's Rackets lose by being driven from an area. */
export function eviction(world: World, { style }: Family, rival: Family, area: number): number {
  const lost = racketsAtStake(world, rival, area, style.secondBase)
  return (
    lost *
    cashWorth(world.rounds - world.round) *
    (has(world.toAct, rival.seat) ? style.unmoved : 1)
  )
}

/** The most strength that a family could bring to an area in its turn, with a little hired help. */
function muster(family: Family, area: number): number {
  const within = around(bit(area)) | bit(COMMITTEE)
  let strength = 2 + 2 * countAt(family.lieutenants, NOWHERE)
  for (let place = 0; place <= COMMITTEE; place++) {
    if (has(within & family.places, place)) strength += family.strength(place)
  }
  return strength
}
