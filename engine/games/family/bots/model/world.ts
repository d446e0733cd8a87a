import { everySeat, type Seat } from '#engine/core/game'
import { STRENGTH, type HouseRules } from '../../board'
import { bit, COMMITTEE, countAt, has, NOBODY, NOWHERE, one } from './encoding'
import { TUNED_STYLE, type Style } from './style'

/** One player in the model. */
export class Family {
  style: Style = TUNED_STYLE
  cash = 0
  laundered = 0
  rackets = 0
  /** The total value of its Officials. */
  officials = 0
  boss = NOWHERE
  killedIn = 0
  /** Counts for each place. Lost Lieutenants are `NOWHERE`. */
  lieutenants = 0
  blues = 0
  reds = 0
  /** The places that it is in. `dismissStranded` keeps this true. */
  places = 0
  sheltered = false

  /** Promises that it will keep: the seats to name, not to audit and not to harm, and a vote (±1). */
  names = 0
  spares = 0
  peace = 0
  promisedVote = 0

  /** Its habits, where 1 is usual: how readily it attacks, spends on votes and holds on to cash. */
  aggression = 1
  spendingRate = 1
  hoarding = 1
  /** It votes for any Split that gives it something, and against any other. */
  simple = false

  /** See `Memory.grudge`. */
  grudge = 1
  /** About its chance to win, which is how much rivals care to harm it. */
  winChance = 0

  /** In this meeting: its weight before money, what a Split gives it, and where that leaves it. */
  weight = 0
  gain = 0
  ifPassed = 0
  ifFailed = 0
  side = 0
  budget = 0

  constructor(readonly seat: Seat) {}

  copy(other: Family): void {
    this.style = other.style
    this.cash = other.cash
    this.laundered = other.laundered
    this.rackets = other.rackets
    this.officials = other.officials
    this.boss = other.boss
    this.killedIn = other.killedIn
    this.lieutenants = other.lieutenants
    this.blues = other.blues
    this.reds = other.reds
    this.places = other.places
    this.sheltered = other.sheltered
    this.names = other.names
    this.spares = other.spares
    this.peace = other.peace
    this.promisedVote = other.promisedVote
    this.aggression = other.aggression
    this.spendingRate = other.spendingRate
    this.hoarding = other.hoarding
    this.simple = other.simple
    this.grudge = other.grudge
    this.winChance = other.winChance
    this.weight = other.weight
  }

  /** The strength of its Lieutenants and Muscle in a place. */
  losableStrength(place: number): number {
    return 2 * countAt(this.lieutenants + this.reds, place) + countAt(this.blues, place)
  }

  strength(place: number): number {
    return this.losableStrength(place) + (this.boss === place ? STRENGTH.boss : 0)
  }

  /** Notes where it is, and returns a mask for the counts in those places. */
  locate(): number {
    let places = 0
    let counts = 0
    for (let place = 0; place <= COMMITTEE; place++) {
      if (this.boss !== place && countAt(this.lieutenants, place) === 0) continue
      places |= bit(place)
      counts |= 7 * one(place)
    }
    this.places = places
    return counts
  }

  /** F26, after its pieces have changed. */
  dismissStranded(): void {
    const kept = this.locate()
    this.blues &= kept
    this.reds &= kept
  }

  isIn(place: number): boolean {
    return has(this.places, place)
  }
}

export const NO_SPLIT = -1

export type Stage = 'station' | 'propose' | 'vote' | 'audit' | 'income' | 'turn' | 'over'

/** The sampled decks, and what else no move changes. Every copy of a world shares it. */
export interface Scenario {
  /** The top card of each is the last. */
  rackets: number[]
  officials: number[]
  /** How many Rackets were seen going under the deck. */
  buried: number
  /** For each Racket, what $1M of it pays: in this round, and on average in later ones. */
  paysNow: readonly number[]
  paysLater: readonly number[]
  /** The round that `paysNow` is for. */
  round: number
  houseRules: HouseRules
}

/** The bots' model of a game, with a guess in place of every secret. */
export class World {
  readonly families: Family[]
  stage: Stage = 'station'
  round = 0
  rounds = 0
  chairman = 0
  treasury = 0
  auditor = NOBODY
  auditorPrice = 0
  liquidator = NOBODY
  liquidatorPrice = 0
  racketsLeft = 0
  officialsLeft = 0

  /** Who stations, votes or takes a turn now, and who has yet to, that seat included. */
  actor = 0
  toAct = 0

  /** The drawn cards, best first, and who would get each. With two cards, `low` is 0. */
  high = 0
  middle = 0
  low = 0
  highTo = 0
  middleTo = 0
  lowTo = 0
  kept = false
  /** The same Split as one number, and the floated one. Until the proposal, votes are promised on that alone. */
  split = NO_SPLIT
  floated = NO_SPLIT
  chaired = 0
  /** The seats still to vote, 3 bits each, the next one lowest. */
  order = 0
  /** Votes for, less votes against. */
  lead = 0
  /** The heaviest voter against so far who could take the chair. */
  successor = NOBODY
  successorWeight = 0

  constructor(
    seats: number,
    public scenario: Scenario,
  ) {
    this.families = everySeat(seats).map((seat) => new Family(seat))
  }

  family(seat: Seat): Family {
    return this.families[seat] as Family
  }

  get everyone(): number {
    return bit(this.families.length) - 1
  }

  /** The next seat of a set, clockwise after `seat`. */
  after(seat: Seat, seats: number): Seat {
    const { length } = this.families
    for (let step = 1; step <= length; step++) {
      if (has(seats, (seat + step) % length)) return (seat + step) % length
    }
    return NOBODY
  }

  /** F10 */
  noteOpponent(seat: Seat, weight: number): void {
    if (has(this.chaired, seat) || weight <= this.successorWeight) return
    this.successor = seat
    this.successorWeight = weight
  }

  pay(family: Family, sum: number): void {
    family.cash -= sum
    this.treasury += sum
  }

  clone(): World {
    return new World(this.families.length, this.scenario).copy(this)
  }

  copy(other: World): this {
    for (const family of this.families) family.copy(other.family(family.seat))
    this.scenario = other.scenario
    this.stage = other.stage
    this.round = other.round
    this.rounds = other.rounds
    this.chairman = other.chairman
    this.treasury = other.treasury
    this.auditor = other.auditor
    this.auditorPrice = other.auditorPrice
    this.liquidator = other.liquidator
    this.liquidatorPrice = other.liquidatorPrice
    this.racketsLeft = other.racketsLeft
    this.officialsLeft = other.officialsLeft
    this.actor = other.actor
    this.toAct = other.toAct
    this.high = other.high
    this.middle = other.middle
    this.low = other.low
    this.highTo = other.highTo
    this.middleTo = other.middleTo
    this.lowTo = other.lowTo
    this.kept = other.kept
    this.split = other.split
    this.floated = other.floated
    this.chaired = other.chaired
    this.order = other.order
    this.lead = other.lead
    this.successor = other.successor
    this.successorWeight = other.successorWeight
    return this
  }
}
