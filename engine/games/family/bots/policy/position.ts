import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { BANNERS_OF_A_COLOUR, RACKETS, suitOf, SUITS, valueOf, type Suit } from '../../cards'
import { TRIPLE_BELOW } from '../../income'
import { isVotePromise } from '../../promises'
import type { Deal } from '../../schemas'
import type { State } from '../../state'
import { PIECE, strengthIn } from './garrison'
import { bit, has, indexOf, NOWHERE } from './places'
import { forRound, type Player, type Style } from './style'

// Worth is counted in laundered $M at the end of the game.

/** $1M of cash, for a player with so many turns left to launder it. */
export function cashWorth(turns: number): number {
  return turns > 2 ? 0.85 : turns === 2 ? 0.8 : turns === 1 ? 2 / 3 : 0
}

/** A lead of this much makes a family e times as likely to win. */
export const spread = (incomes: number): number => 8 + 7 * incomes

/** H2: a Racket pays once, but its owner can wait for a banner. */
const SPENT_RACKET_WORTH = 1.3
/** This part of the chance to win is shared evenly, so that no rival is ever ignored. */
const EVEN_SHARE = 0.2

/** One player's pieces, cards and promises, added up. */
export class Family {
  readonly style: Style
  readonly sheltered: boolean
  readonly garrisons = [0, 0, 0, 0, 0, 0, 0, 0, 0]
  /** The places that it is in. */
  places = 0
  /** The value of its cards: of each Racket, of all Rackets, and of its Officials. */
  readonly rackets = [0, 0, 0, 0]
  racketTotal = 0
  officials = 0

  /** Promises that it will keep: the seats to name, not to audit and not to harm, and its vote. */
  names = 0
  spares = 0
  peace = 0
  votePromise: Deal | undefined = undefined

  /** What its money and cards are likely to come to, and so about its chance to win. */
  wealth = 0
  winChance = 0

  constructor(
    readonly state: State,
    readonly seat: Seat,
    readonly player: Player,
  ) {
    this.style = forRound(player.styles, state)
    this.sheltered = state.sheltered.includes(seat)
    for (const card of at(state.hands, seat)) {
      const racket = SUITS.indexOf(suitOf(card))
      const value = valueOf(card)
      if (racket === RACKETS.length) this.officials += value
      else {
        this.rackets[racket] = (this.rackets[racket] ?? 0) + value
        this.racketTotal += value
      }
    }
  }

  get cash(): number {
    return this.state.cash[this.seat] ?? 0
  }

  garrison(place: number): number {
    return this.garrisons[place] ?? 0
  }

  strength(place: number): number {
    return strengthIn(this.garrison(place))
  }

  isIn(place: number): boolean {
    return has(this.places, place)
  }

  promise(deal: Deal): void {
    const { promise, payer } = deal
    if (!has(this.player.keepsWordTo, payer)) return
    if (isVotePromise(promise)) this.votePromise = deal
    else if (promise === 'name') this.names |= bit(payer)
    else if (promise === 'noAudit') this.spares |= bit(payer)
    else this.peace |= bit(payer)
  }
}

/** A state, added up for the rules of thumb. Only the real rules ever move the state on. */
export class Position {
  readonly families: Family[]
  /** Rounds after this one, and incomes still to be paid. */
  readonly roundsLeft: number
  readonly incomes: number
  /** Whose turn is still to come in this round, the mover's included. */
  readonly toMove: number
  readonly splitsRemain: boolean
  /** What $1M of each Racket pays on average, under a banner that is still face down. */
  readonly pays: number[]
  /** $1M of Racket cards, over all the incomes to come. */
  readonly racketWorth: number

  constructor(
    readonly state: State,
    players: readonly Player[],
    banners: readonly Suit[] = state.banners,
  ) {
    const { stage } = state
    this.families = players.map((player, seat) => new Family(state, seat, player))
    this.roundsLeft = state.rounds - state.round
    this.incomes = this.roundsLeft + ('votes' in stage || stage.name === 'playCards' ? 1 : 0)
    this.toMove = stage.name === 'turn' ? stillToMove(stage.order, stage.seat) : ~0
    this.splitsRemain = state.decks.rackets.length >= 2
    this.pays = RACKETS.map((suit, racket) => this.#averagePay(suit, racket, banners))
    const most = state.houseRules.spentRackets ? SPENT_RACKET_WORTH : Infinity
    this.racketWorth = Math.min(most, Math.max(0, 0.85 * this.incomes - 0.15))

    for (const { kind, owner, place } of state.pieces) {
      if (owner === null) continue
      const family = this.family(owner)
      const index = indexOf(place)
      const piece = PIECE[kind]
      family.garrisons[index] = family.garrison(index) + piece
      if (piece <= PIECE.boss && index !== NOWHERE) family.places |= bit(index)
    }
    for (const deal of state.deals) this.family(deal.promiser).promise(deal)
    this.#estimateWinChances()
  }

  family(seat: Seat): Family {
    return this.families[seat] as Family
  }

  /** How many more times the family can launder. */
  turnsLeft({ seat }: Family): number {
    return this.roundsLeft + ((this.toMove >> seat) & 1)
  }

  #averagePay(suit: Suit, racket: number, banners: readonly Suit[]): number {
    if (this.state.round === 0) return 1
    let held = 0
    for (const family of this.families) held += family.rackets[racket] ?? 0
    let matching = BANNERS_OF_A_COLOUR
    for (const banner of banners) if (banner === suit) matching--
    const faceDown = Math.max(1, SUITS.length * BANNERS_OF_A_COLOUR - banners.length)
    return 1 + ((held < TRIPLE_BELOW ? 2 : 1) * matching) / faceDown
  }

  #estimateWinChances(): void {
    const { families, incomes } = this
    let total = 0
    for (const family of families) {
      family.wealth =
        at(this.state.laundered, family.seat) +
        family.cash * cashWorth(this.turnsLeft(family)) +
        family.racketTotal * this.racketWorth +
        (incomes > 0 ? family.officials * (0.5 + 0.3 * incomes) : 0)
      family.winChance = family.player.resented * Math.exp(family.wealth / spread(incomes))
      total += family.winChance
    }
    for (const family of families) {
      family.winChance =
        ((1 - EVEN_SHARE) * family.winChance) / total + EVEN_SHARE / families.length
    }
  }
}

function stillToMove(order: readonly Seat[], mover: Seat): number {
  let seats = 0
  for (const seat of order) if (seats !== 0 || seat === mover) seats |= bit(seat)
  return seats
}

/** What `family` would give up of its own to take $1M from `rival`. */
export function rivalry(family: Family, rival: Family): number {
  return (family.style.envy * rival.winChance) / (1 - family.winChance)
}
