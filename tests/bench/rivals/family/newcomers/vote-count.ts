// Counts the votes ahead, and follows the chair to whoever would take it next (F10).
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { seatsIn } from '#engine/games/family/board'
import { totalValue, valueOf, type Card } from '#engine/games/family/cards'
import type { Share, Split, View } from '#engine/games/family/schemas'
import { tallyOf, VOTES, voteWeight } from '#engine/games/family/vote'
import { bit, Chain, type Gains } from './chain'
import { bestOf, logistic, rivalries, sum, type Estimate } from './estimates'

export interface Politics {
  /** The part of their stake that rivals are expected to spend on a vote. */
  rivalSpending: number
  /** The card points at which a voter is still in two minds. */
  haziness: number
  /** What the chair is worth, as a part of the next meeting's cards. */
  chairWorth: number
  /** What $1M spent on a vote is felt to cost. */
  cashWorth: number
}

export interface Ballot {
  side: 'for' | 'against'
  spend: number
  value: number
}

const HIDDEN_CARD = 6.5
const SPENDS = [0, 1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 25, 30, 36, 44, 54]

export class VoteCount {
  readonly #seat: Seat
  readonly #minds: number[][]
  readonly #weights: number[]
  readonly #present: Seat[]
  /** What a point of a Racket's value will have paid by the end. */
  readonly pointWorth: number
  readonly #chair: number
  readonly #chaired: number
  #solver: Chain | undefined

  constructor(
    readonly view: View,
    table: Estimate[],
    readonly politics: Politics,
  ) {
    const roundsLeft = view.rounds - view.round
    this.#seat = view.seat ?? 0
    this.#minds = table.map((_, seat) => rivalries(view, table, seat))
    this.#weights = table.map((one, seat) => voteWeight(view, seat).total + one.officials)
    this.#chaired = sum(view.meeting?.chaired.map(bit) ?? [])
    this.#present = seatsIn(view.pieces, 'committee')
    this.pointWorth = view.houseRules.spentRackets ? 1.3 : roundsLeft + 1
    // The Chairman moves last, when nobody can answer an attack or outbid for the Auditor.
    const lastMove = roundsLeft > 0 ? 0.3 * sum(at(table, this.#seat).rackets) : 0
    this.#chair = lastMove + politics.chairWorth * 18 * (this.pointWorth - 1)
  }

  /** What it is worth to `seat` that `taker` gains $1M. */
  feels(seat: Seat, taker: Seat): number {
    return seat === taker ? 1 : -at(at(this.#minds, seat), taker)
  }

  /** The values of the drawn cards, with a guess for one that is kept out of sight. */
  #points({ shares, kept }: Split): number[] {
    const drawn = this.view.meeting?.drawn
    const shown = shares.flatMap(({ cards }) => cards.map(valueOf))
    return drawn?.map(valueOf) ?? (kept ? [...shown, HIDDEN_CARD] : shown)
  }

  #chain(split: Split): Chain {
    const seats = [...this.#weights.keys()]
    return (this.#solver ??= new Chain({
      cards: this.#points(split)
        .map((points) => points * this.pointWorth)
        .sort((one, other) => one - other),
      chair: this.#chair,
      weights: this.#weights.map((weight, seat) => (this.#present.includes(seat) ? weight : null)),
      feels: seats.map((seat) => seats.map((taker) => this.feels(seat, taker))),
      haziness: this.politics.haziness * this.pointWorth,
    }))
  }

  #gains(split: Split): Gains {
    const points = this.#weights.map((_, seat) =>
      totalValue(split.shares.find((share) => share.seat === seat)?.cards ?? []),
    )
    const chairmans = (sum(this.#points(split)) - sum(points)) * this.pointWorth + this.#chair
    return points.map(
      (own, seat) => own * this.pointWorth + (seat === this.view.chairman ? chairmans : 0),
    )
  }

  #ifFailed(split: Split, heir: Seat | undefined): number {
    const chain = this.#chain(split)
    return chain.worthTo(this.#seat, chain.afterFailure(this.view.chairman, this.#chaired, heir))
  }

  #mayChair(seat: Seat): boolean {
    return !this.view.meeting?.chaired.includes(seat)
  }

  /** The vote expected of a rival: its mean, which is negative if against, and its variance. */
  #forecast(split: Split, seat: Seat, promised?: string): { mean: number; variance: number } {
    const { view } = this
    const motion = [seat, this.#gains(split), view.chairman, this.#chaired] as const
    const stake = this.#chain(split).stake(...motion)
    let inFavour = this.#chain(split).inFavour(...motion)
    let budget = Math.min(at(view.cash, seat), this.politics.rivalSpending * Math.abs(stake))
    if (promised) {
      const { kept, broken } = at(view.records, seat)
      const trust = (kept + 3) / (kept + 3.3 + 3 * broken)
      if (promised === 'voteFor' ? inFavour < 0.5 : inFavour > 0.5) budget *= 1 - trust
      inFavour += trust * (Number(promised === 'voteFor') - inFavour)
    }
    const weight = at(this.#weights, seat) + 0.7 * budget
    const variance = 2 * inFavour * (1 - inFavour) * weight ** 2 + (0.35 * budget) ** 2 + 2
    return { mean: (2 * inFavour - 1) * weight, variance }
  }

  /** The best vote on each side. `bought` is a promise to count on beside those already made. */
  ballots(split: Split, bought?: { promiser: Seat; promise: string }): Ballot[] {
    const { view } = this
    const seat = this.#seat
    const votes = view.meeting?.votes ?? []
    const tally = tallyOf(votes)
    const promises = [...(bought ? [bought] : []), ...view.deals].filter(({ promise }) =>
      promise.startsWith('vote'),
    )
    const toVote = this.#present.filter((one) => !votes.some((vote) => vote.seat === one))
    const ahead = toVote
      .filter((one) => one !== seat)
      .map((one) => {
        const promised = promises.find(({ promiser }) => promiser === one)?.promise
        return { seat: one, ...this.#forecast(split, one, promised) }
      })
    const lead = tally.for - tally.against + 0.5 + sum(ahead.map(({ mean }) => mean))
    const doubt = 0.6 * Math.sqrt(sum(ahead.map(({ variance }) => variance))) + 0.01
    const opponents = [
      ...votes.map((one) => ({
        seat: one.seat,
        mean: one.side === 'against' ? -(one.weight?.total ?? 0) : 1,
      })),
      ...ahead,
    ].filter((one) => one.mean <= 0 && this.#mayChair(one.seat))
    const heir = opponents.length > 0 ? bestOf(opponents, ({ mean }) => -mean) : undefined
    const heirDoubt = ahead.length > 0 ? 3 : 0.01
    const passed = this.#chain(split).worthTo(seat, this.#gains(split))
    const failed = this.#ifFailed(split, heir?.seat)
    const inherited = this.#mayChair(seat) ? this.#ifFailed(split, seat) : failed
    const votesYet = toVote.includes(seat)
    const cash = votesYet ? at(view.cash, seat) : 0
    const handicap = split.kept && !view.meeting?.split?.kept ? VOTES.keptCard : 0
    const base = votesYet ? at(this.#weights, seat) - handicap : 0
    const exact = [Math.abs(lead), 0.5 - (heir?.mean ?? 0)].map((need) => Math.ceil(need - base))
    const spends = [...SPENDS, cash, ...exact].filter((spend) => spend >= 0 && spend <= cash)
    return (['for', 'against'] as const).map((side) => {
      const options = spends.map((spend) => {
        const weight = base + spend
        const passes = logistic((lead + (side === 'for' ? weight : -weight)) / doubt)
        const heaviest = heir ? logistic((weight + heir.mean - 0.25) / heirDoubt) : 1
        const chairs = side === 'against' && votesYet ? heaviest : 0
        const otherwise = failed + chairs * (inherited - failed)
        const value = otherwise + passes * (passed - otherwise) - spend * this.politics.cashWorth
        return { side, spend, value }
      })
      return bestOf(options, ({ value }) => value)
    })
  }

  valueOf(split: Split, bought?: { promiser: Seat; promise: string }): number {
    return Math.max(...this.ballots(split, bought).map(({ value }) => value))
  }

  /** The best Split that names one of these. */
  proposal(cards: Card[], partners: Seat[]): Share[] {
    const gifts = cards.map((card) => [card])
    if (cards.length > 2) gifts.push(...cards.map((own) => cards.filter((card) => card !== own)))
    const splits = partners.flatMap((partner) =>
      gifts.map((gift) => [
        { seat: this.#seat, cards: cards.filter((card) => !gift.includes(card)) },
        { seat: partner, cards: gift },
      ]),
    )
    for (const one of partners)
      for (const two of this.#present)
        if (two !== one && two !== this.#seat)
          for (const [first, second] of gifts.filter((gift) => gift.length === 2))
            splits.push([
              { seat: one, cards: [first as Card] },
              { seat: two, cards: [second as Card] },
            ])
    return bestOf(splits, (shares) => {
      const kept = shares.flatMap((share) => share.cards).length < cards.length
      return this.valueOf({ shares, kept })
    })
  }

  /** The heaviest rivals first, so that each must spend without knowing what it takes. */
  order(voters: Seat[], split: Split): Seat[] {
    const rank = (seat: Seat): number =>
      seat === this.#seat ? Infinity : this.#forecast(split, seat).mean
    return [...voters].sort((one, other) => rank(one) - rank(other))
  }
}
