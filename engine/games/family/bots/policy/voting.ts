import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { clockwise } from '../../board'
import { isOfficial, totalValue, valueOf, type Card } from '../../cards'
import type { Move } from '../../schemas'
import type { MeetingStage } from '../../state'
import { successor, tallyOf, VOTES, voteWeight } from '../../vote'
import { bit, COMMITTEE, has } from './places'
import { cashWorth, rivalry, type Family, type Position } from './position'
import { bestFirst, listSplits, sharesOf, takersOf, type Takers } from './splits'
import type { Style } from './style'

/** `side` is 1 for, −1 against and 0 to abstain. */
export interface Ballot {
  side: number
  spend: number
  showsOfficials: boolean
}

/** What a Split means to one family. `side` and `promised` are 1 for and −1 against. */
export class Voter {
  /** With all its Officials and no money: at most, and on this Split. */
  readonly fullWeight: number
  weight = 0
  toVote = false
  promised = 0
  /** The value of its cards in the Split, and what those and the chair are worth. */
  share = 0
  gain = 0
  ifPassed = 0
  ifFailed = 0
  side = 0
  budget = 0

  constructor(readonly family: Family) {
    const { pieces, chairman } = family.state
    const context = { pieces, chairman, meeting: null }
    this.fullWeight = voteWeight(context, family.seat).total + family.officials
  }
}

/** Foresees the votes of one meeting. `follow` must come first, at each decision. */
export class VoteForecast {
  readonly voters: Voter[]
  /** From the Chairman on. Ties go by this order, as going by seat number would favour some seats. */
  #clockwise: Voter[] = []
  readonly cards: Card[]
  readonly cardTotal: number
  /** The votes for less the votes against, and the weight to beat for the chair, so far. */
  lead = 0
  successorWeight = -1
  successor: Voter | undefined
  #chaired = 0
  #onShow: Takers | undefined
  readonly #values: number[]

  constructor(
    readonly position: Position,
    { drawn }: MeetingStage,
  ) {
    this.voters = position.families.map((family) => new Voter(family))
    this.cards = bestFirst(drawn)
    this.cardTotal = totalValue(drawn)
    this.#values = this.cards.map(valueOf)
  }

  follow(meeting: MeetingStage): this {
    const { state } = this.position
    const { split, votes, chaired } = meeting
    if (this.#clockwise[0]?.family.seat !== state.chairman) {
      this.#clockwise = clockwise(state.chairman, this.voters.length).map((seat) =>
        this.voter(seat),
      )
    }
    const tally = tallyOf(votes)
    this.lead = tally.for - tally.against
    const next = tally.against > 0 ? successor(state, meeting) : null
    this.successor = next === null ? undefined : this.voter(next)
    this.successorWeight = votes.find(({ seat }) => seat === next)?.weight?.total ?? -1
    this.#chaired = chaired.reduce((mask, seat) => mask | bit(seat), 0)
    this.#onShow = split ? takersOf(split, this.cards, state.chairman) : undefined
    for (const voter of this.voters) voter.toVote = voter.family.isIn(COMMITTEE)
    for (const { seat } of votes) this.voter(seat).toVote = false
    return this
  }

  voter(seat: Seat): Voter {
    return this.voters[seat] as Voter
  }

  /** Works out each family's side and budget, by the style of the one that is asking. */
  predict(style: Style, split = this.#onShow as Takers): void {
    const { voters, position } = this
    const chairman = this.voter(position.state.chairman)
    const chair = style.chair * position.roundsLeft
    for (const voter of voters) {
      voter.share = 0
      const penalty = voter === chairman && split.kept ? VOTES.keptCard : 0
      voter.weight = Math.max(0, voter.fullWeight - penalty)
      voter.promised = this.#promisedSide(voter, split)
    }
    for (let index = 0; index < split.seats.length; index++) {
      this.voter(split.seats[index] as Seat).share += this.#values[index] ?? 0
    }

    let prize = 0
    let weightedGain = 0
    let next = this.successor
    let nextWeight = this.successorWeight
    for (const voter of this.#clockwise) {
      voter.gain = voter.share * position.racketWorth + (voter === chairman ? chair : 0)
      prize += voter.gain
      weightedGain += voter.family.winChance * voter.gain
      const opposed = voter.promised < 0 || (voter.gain === 0 && voter.promised === 0)
      if (!opposed || !this.mayChair(voter) || voter.weight <= nextWeight) continue
      next = voter
      nextWeight = voter.weight
    }

    for (const voter of voters) {
      const { family, gain } = voter
      const { seat, winChance, player } = family
      voter.ifPassed = gain - (weightedGain - winChance * gain) / (1 - winChance)
      if (voter === next || (this.mayChair(voter) && voter.weight > nextWeight)) {
        const isLast = (this.#chaired | bit(seat)) === bit(voters.length) - 1
        voter.ifFailed = prize * (isLast ? style.lastSuccessorShare : style.successorShare)
      } else if (next) {
        const hope = this.hasChaired(voter) ? style.shareAfterChairing : style.shareBeforeChairing
        voter.ifFailed = prize * (hope - style.rivalSuccessorShare * rivalry(family, next.family))
      } else voter.ifFailed = voter === chairman ? chair : -chair * rivalry(family, chairman.family)
      const stake = voter.ifPassed - voter.ifFailed
      const inFavour = player.simple
        ? gain > 0 || voter === chairman
        : stake >= 0 || voter === chairman
      voter.side = voter.promised || (inFavour ? 1 : -1)
      const worthSpending = style.voteSpending * player.spendingRate * voter.side * stake
      const budget = Math.floor(worthSpending / cashWorth(position.incomes))
      voter.budget = Math.max(0, Math.min(family.cash, budget))
    }
  }

  hasChaired({ family }: Voter): boolean {
    return has(this.#chaired, family.seat)
  }

  mayChair(voter: Voter): boolean {
    return voter.toVote && !this.hasChaired(voter)
  }

  /** F33: a vote that was promised for a floated Split does not hold for another. */
  #promisedSide({ family: { votePromise, state } }: Voter, split: Takers): number {
    if (!votePromise) return 0
    const about = votePromise.split && takersOf(votePromise.split, this.cards, state.chairman)
    if (about && String(about.seats) !== String(split.seats)) return 0
    return votePromise.promise === 'voteFor' ? 1 : -1
  }

  /** After `predict`: the lead at the end, if each voter to come spends this part of its budget. */
  finalLead(part: number): number {
    let lead = this.lead
    for (const { toVote, side, weight, budget } of this.voters) {
      if (toVote) lead += side * (weight + part * budget)
    }
    return lead
  }

  /** After `predict`. */
  chanceToPass(style: Style): number {
    const doubts = (this.finalLead(style.budgetVotes) + 0.5) / style.forecastMargin
    return 0.5 + (0.5 * doubts) / Math.sqrt(3 + doubts * doubts)
  }

  /** What proposing a Split is worth to the Chairman, after the votes that he may have to buy. */
  worthOf(split: Takers): number {
    const { state, incomes } = this.position
    const chairman = this.voter(state.chairman)
    const { style } = chairman.family
    this.predict(style, split)
    const chance = this.chanceToPass(style)
    const bought = chairman.toVote ? Math.min(chairman.budget, Math.max(0, -this.finalLead(0))) : 0
    const ifPassed = chairman.ifPassed - bought * cashWorth(incomes)
    return chance * ifPassed + (1 - chance) * chairman.ifFailed
  }

  splits(generous: boolean): Takers[] {
    const { chairman } = this.position.state
    const { names } = this.position.family(chairman)
    return listSplits(this.voters.length, chairman, this.cards.length, names, generous)
  }

  proposal(split: Takers): Move {
    return { type: 'propose', shares: sharesOf(split, this.cards, this.position.state.chairman) }
  }

  bestSplit(): Takers {
    const splits = this.splits(false)
    const worths = splits.map((split) => this.worthOf(split))
    return at(splits, worths.indexOf(Math.max(...worths)))
  }

  /** Opponents first, so that friends know what to spend, and the Chairman last. */
  votingOrder(): Seat[] {
    const { chairman } = this.position.state
    this.predict(this.position.family(chairman).style)
    const rank = ({ family, side }: Voter): number => (family.seat === chairman ? 2 : side)
    const present = this.#clockwise.filter(({ toVote }) => toVote)
    return present.sort((a, b) => rank(a) - rank(b)).map(({ family }) => family.seat)
  }

  /** Money goes only where it can turn the result. */
  ballot(seat: Seat): Ballot {
    const voter = this.voter(seat)
    const { style } = voter.family
    this.predict(style)
    const { side, budget } = voter
    let need = (side < 0 ? 1 : 0) - side * this.finalLead(0)
    let help = 0
    for (const other of this.voters) {
      if (!other.toVote || other === voter) continue
      if (other.side === side) help += style.allySpending * other.budget
      else need += style.opponentSpending * other.budget
    }
    const canTurnIt = need > 0 && need <= budget + help
    const spend = canTurnIt ? Math.min(budget, Math.ceil((need * budget) / (budget + help))) : 0
    return { side, spend, showsOfficials: true }
  }

  vote(seat: Seat, { side, spend, showsOfficials }: Ballot): Move {
    if (side === 0) return { type: 'abstain' }
    const officials = showsOfficials ? at(this.position.state.hands, seat).filter(isOfficial) : []
    return { type: 'vote', side: side > 0 ? 'for' : 'against', officials, spend }
  }
}
