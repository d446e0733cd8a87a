import { AREAS, isIn, isOnTheMap, lieutenantsAt, MAP } from '#engine/games/family/board'
import { bossOf, PRICE, STRENGTH, strengthAt } from '#engine/games/family/board'
import { RACKETS } from '#engine/games/family/cards'
import { VOTES } from '#engine/games/family/vote'
import { best } from './ledger'

/** A force in one place is one number: the sum of these over its pieces. */
export const CODE = { redMuscle: 1, blueMuscle: 3, lieutenant: 9, boss: 54 }
const CODES = 2 * CODE.boss
export const COMMITTEE = AREAS.length

// A set of areas is a number, with a bit for each.
const setOf = (holds) => AREAS.reduce((set, area, index) => set | (+holds(area) << index), 0)
const has = (set, index) => (set & (1 << index)) !== 0
const BASES = RACKETS.map((suit) => setOf((area) => MAP[area].bases.includes(suit)))
/** F24: for each set of footholds, the areas that can be reached from them. */
const REACH = Array.from({ length: 1 << AREAS.length }, (_, held) =>
  setOf((area) => [area, ...MAP[area].borders].some((next) => has(held, AREAS.indexOf(next)))),
)
/** What the banners add to a Racket on average. */
const BONUS = 1.25
/** In trials it paid to guard its own Rackets this much more than one Income is worth. */
const OWN_RACKETS = 1.6
/** A base is worth this much for the cards that the next Split may bring. */
const SPARE_BASE = 1.5

function forceOf(code) {
  const [boss, lieutenants] = [Math.floor(code / CODE.boss), Math.floor(code / CODE.lieutenant) % 6]
  const [blue, red] = [Math.floor(code / CODE.blueMuscle) % 3, code % 3]
  return { boss, lieutenants, blue, red, strength: 3 * boss + 2 * (lieutenants + red) + blue }
}
const FORCES = Array.from({ length: CODES }, (_, code) => forceOf(code))

/** F28, paid with Muscle first. */
function afterLosses({ boss, lieutenants, blue, red }, owed) {
  while (owed > 0) {
    if (blue > 0 && (owed % 2 === 1 || red === 0)) [blue, owed] = [blue - 1, owed - 1]
    else if (red > 0) [red, owed] = [red - 1, owed - 2]
    else if (lieutenants > 0) [lieutenants, owed] = [lieutenants - 1, owed - 2]
    else return undefined
  }
  return FORCES[boss * CODE.boss + lieutenants * CODE.lieutenant + blue * CODE.blueMuscle + red]
}

/**
 * Scores the ways in which a seat could stand at the end of its turn, in $M of the next Income.
 *
 * - `aims.harm[rival]`: what it is worth that this rival loses $1M. At 0 it is never attacked.
 * - `aims.threat[rival]`: how likely this rival, moving later, is to attack what it can reach.
 * - `aims.vote`: what a vote at the next meeting is worth. `aims.officials` are its Officials' votes.
 */
export class Battlefield {
  #outcomes = Array(AREAS.length * CODES)
  #survival = new Float64Array(AREAS.length)

  constructor(view, ledger, aims) {
    const { pieces, seat, turn } = view
    this.aims = aims
    this.own = ledger.rackets(view, seat).map((value) => OWN_RACKETS * BONUS * value + SPARE_BASE)
    const returning = !isOnTheMap(pieces, seat) && !view.houseRules.noShelter
    this.rivals = turn.order
      .filter((rival) => rival !== seat)
      .map((rival) => {
        const movesLater = turn.order.indexOf(rival) > turn.order.indexOf(seat)
        const held = setOf((area) => isIn(pieces, rival, area))
        const harm = view.sheltered.includes(rival) ? 0 : aims.harm[rival]
        const threat = movesLater && !returning ? aims.threat[rival] : 0
        const rackets = ledger.rackets(view, rival)
        return { seat: rival, held, kept: held, movesLater, harm, threat, rackets }
      })
    this.present = AREAS.map((area, index) =>
      this.rivals
        .filter(({ held }) => has(held, index))
        .map((rival) => {
          const strength = strengthAt(pieces, rival.seat, area)
          const lost = strength - (bossOf(pieces, rival.seat).place === area ? STRENGTH.boss : 0)
          return { rival, strength, lost, lieutenants: lieutenantsAt(pieces, rival.seat, area) }
        }),
    )
  }

  /** How an area turns out for a force that attacks `target`, or nobody, if it then holds it. */
  #fight(index, force, target) {
    const { income, votes } = MAP[AREAS[index]]
    const present = this.present[index]
    const left = target ? afterLosses(force, Math.floor(target.lost / 2)) : force
    if (!left) return undefined
    const others = present.filter((other) => other !== target)
    const stays = left.boss + left.lieutenants > 0
    const controls = left.lieutenants > others.reduce((sum, other) => sum + other.lieutenants, 0)
    const { harm = 0, movesLater } = target?.rival ?? {}
    const damage = target ? harm * (target.lost + (movesLater ? 1 : income / present.length)) : 0
    return {
      /** What it gains or pays whatever follows. */
      sure: damage - PRICE.lieutenant * force.lieutenants,
      held: stays
        ? income / (1 + others.length) +
          PRICE.lieutenant * left.lieutenants +
          (left.blue + 2 * left.red) / 2
        : 0,
      votes: controls ? votes : 0,
      frailty: stays ? Math.sqrt(STRENGTH.lieutenant / left.strength) : Infinity,
      victim: target?.rival,
    }
  }

  /** A rough worth, to choose the victim by before the rest of the map is known. */
  #roughly(index, { sure, held, votes, victim }) {
    let worth = sure + held + this.aims.vote * votes
    for (const [suit, bases] of BASES.entries()) {
      if (!has(bases, index)) continue
      if (held > 0) worth += 0.7 * this.own[suit]
      if (!victim || victim.movesLater) continue
      worth +=
        victim.harm * BONUS * victim.rackets[suit] * ((victim.held & bases) === bases ? 0.4 : 1)
    }
    return victim?.threat ? worth + 5 : worth
  }

  #bestFight(index, force) {
    const mayAttack =
      force.boss + force.lieutenants > 0 && force.strength > STRENGTH.boss * force.boss
    const targets = this.present[index].filter(
      ({ strength, rival }) => mayAttack && strength < force.strength && rival.harm > 0,
    )
    const outcomes = [undefined, ...targets].map((target) => this.#fight(index, force, target))
    return best(outcomes.filter(Boolean), (outcome) => this.#roughly(index, outcome))
  }

  /** The best that a force can do in an area. */
  outcome(index, code) {
    return (this.#outcomes[index * CODES + code] ??= this.#bestFight(index, FORCES[code]))
  }

  /** From those who move later and can still reach the area. One with no foothold returns anywhere. */
  #danger(index) {
    let [worst, all] = [0, 0]
    for (const { kept, threat } of this.rivals) {
      const danger = threat * (kept === 0 ? 0.2 : has(REACH[kept], index) ? 1 : 0.05)
      worst = Math.max(worst, danger)
      all += danger
    }
    return worst + 0.25 * (all - worst)
  }

  /** `codes` has the force in each area, and then in the Committee. */
  score(codes) {
    for (const rival of this.rivals) rival.kept = rival.held
    for (let index = 0; index < COMMITTEE; index++) {
      const { victim } = this.outcome(index, codes[index])
      if (victim) victim.kept &= ~(1 << index)
    }
    const { boss, lieutenants } = FORCES[codes[COMMITTEE]]
    const seated = VOTES.boss * boss + VOTES.lieutenant * lieutenants
    const vote = seated > 0 ? this.aims.vote : 0
    let total = vote * (seated + this.aims.officials)
    for (let index = 0; index < COMMITTEE; index++) {
      const { sure, held, votes, frailty } = this.outcome(index, codes[index])
      this.#survival[index] = held > 0 ? Math.exp(-this.#danger(index) * frailty) : 0
      total += sure + this.#survival[index] * (held + vote * votes)
    }
    for (let suit = 0; suit < BASES.length; suit++) {
      const bases = BASES[suit]
      let lost = 1
      for (let index = 0; index < COMMITTEE; index++)
        if (has(bases, index)) lost *= 1 - this.#survival[index]
      total += this.own[suit] * (1 - lost)
      for (const { kept, movesLater, harm, rackets } of this.rivals) {
        const isCutOff = movesLater ? kept !== 0 && !(REACH[kept] & bases) : !(kept & bases)
        if (isCutOff) total += harm * BONUS * rackets[suit]
      }
    }
    return total
  }
}
