import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import type { Deal, Event, View } from '../../schemas'

/** However good the deals look, a bot pays no more than this part of its cash in a round… */
const ROUND_ALLOWANCE = 1 / 3
/** …and no rival gets more than this out of it in a game, net, in $M. */
const CREDIT = 25
/** After each offer that came to nothing, a rival is left alone for this many rounds longer. */
const COOLDOWN_ROUNDS = 2
/** What is left of its trust, by the number of rounds after this one. */
const LATE_TRUST = [0.4, 0.4, 0.7]

interface Account {
  /** Promises to this bot that the rival has broken. */
  betrayals: number
  /** What the bot has paid the rival, less what it has been paid. */
  paid: number
  failedOffers: number
  leftAloneUntil: number
  counteredIn: number
  /** The last round in which the rival attacked, liquidated or audited the bot. */
  struckIn: number
}

/** One seat's history with each rival: who lied, who was paid, and who is tired of offers. */
export class Relations {
  readonly #accounts: Account[]
  #round = 0
  #paidThisRound = 0
  #offeredIn = 0
  /** Whose offer the bot's next one would counter. */
  #answering: Seat | undefined

  constructor(
    readonly seat: Seat,
    seats: number,
  ) {
    this.#accounts = everySeat(seats).map(() => ({
      betrayals: 0,
      paid: 0,
      failedOffers: 0,
      leftAloneUntil: 0,
      counteredIn: 0,
      struckIn: 0,
    }))
  }

  observe(event: Event): void {
    const { seat } = this
    switch (event.type) {
      case 'roundBegan':
        this.#round = event.round
        this.#paidThisRound = 0
        return
      case 'attacked':
        if (event.rival === seat) this.#of(event.seat).struckIn = this.#round
        return
      case 'liquidated':
      case 'audited':
        if (event.victim === seat) this.#of(event.seat).struckIn = this.#round
        return
      case 'agreed':
        return this.#recordDeal(event.deal)
      case 'judged':
        if (!event.kept && event.deal.payer === seat) this.#of(event.deal.promiser).betrayals++
        return
      case 'offered':
        if (event.offer.from === seat) {
          if (this.#answering === event.offer.to) this.#of(event.offer.to).counteredIn = this.#round
          else this.#offeredIn = this.#round
        }
        this.#answering = undefined
        return
      case 'offerEnded': {
        const { offer, because } = event
        if (because === 'replaced') this.#answering = offer.to === seat ? offer.from : undefined
        else if (offer.from === seat && because !== 'withdrawn') {
          const account = this.#of(offer.to)
          account.leftAloneUntil = this.#round + COOLDOWN_ROUNDS * ++account.failedOffers
        }
      }
    }
  }

  #of(rival: Seat): Account {
    return at(this.#accounts, rival)
  }

  #recordDeal({ payer, promiser, sum }: Deal): void {
    if (payer !== this.seat && promiser !== this.seat) return
    const account = this.#of(payer === this.seat ? promiser : payer)
    // A blow that came before the deal was allowed for in its price.
    account.struckIn = 0
    account.paid += payer === this.seat ? sum : -sum
    if (payer === this.seat) this.#paidThisRound += sum
  }

  betrayals(rival: Seat): number {
    return this.#of(rival).betrayals
  }

  /** Whether the rival has lied to the bot, or struck it this round since their last deal. */
  isWrongedBy(rival: Seat): boolean {
    const { betrayals, struckIn } = this.#of(rival)
    return betrayals > 0 || (struckIn > 0 && struckIn === this.#round)
  }

  /** The chance that a rival keeps a promise, by the record on show. A lie costs less near the end. */
  trust({ records, round, rounds }: View, rival: Seat): number {
    const { kept, broken } = at(records, rival)
    if (this.betrayals(rival) > 0) return 0
    return ((kept + 4) / (kept + 5 + 5 * broken)) * (LATE_TRUST[rounds - round] ?? 1)
  }

  /** The most that the bot would pay a rival now. It buys one promise at a time from each. */
  allowance({ cash, deals }: View, rival: Seat): number {
    const owed = deals.some(({ payer, promiser }) => payer === this.seat && promiser === rival)
    if (owed || this.betrayals(rival) > 0) return 0
    const forTheRound = Math.floor((at(cash, this.seat) + this.#paidThisRound) * ROUND_ALLOWANCE)
    return Math.max(0, Math.min(forTheRound - this.#paidThisRound, CREDIT - this.#of(rival).paid))
  }

  /** One offer a round, and none to a rival who lately turned one down. */
  mayOfferTo(rival: Seat): boolean {
    return this.#offeredIn < this.#round && this.#of(rival).leftAloneUntil <= this.#round
  }

  mayCounter(rival: Seat): boolean {
    return this.#of(rival).counteredIn < this.#round
  }
}
