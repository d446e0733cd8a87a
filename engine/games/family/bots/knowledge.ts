import { everySeat, type Seat } from '#engine/core/game'
import { pick, type Random } from '#engine/core/random'
import type { Knowledge, Policy } from '#engine/core/searchable'
import type { Search } from '#engine/search/rollout'
import { rules } from '../rules'
import type { Event, Move, View } from '../schemas'
import type { State } from '../state'
import { copy, invent } from './beliefs/invent'
import type { BotContext } from './context'
import { halfRound, prospects } from './learned/prospects'
import { bit } from './policy/places'
import { USUAL_PLAYER, type Player } from './policy/style'
import { RolloutPolicy } from './rollout-policy'

/** One moment as a bot sees it: the states that fit, and how everyone would go on to play. */
export class SeatKnowledge implements Omit<Knowledge<State, Move, Event>, 'candidates'> {
  readonly seat: Seat
  readonly #own: Player

  /** With `faithless`, the bot is imagined to heed none of its promises. */
  constructor(
    readonly context: BotContext,
    readonly view: View,
    readonly halfRounds = 1,
    faithless = false,
  ) {
    const { seat, relations } = context.memory
    const isFreed = (rival: Seat): boolean =>
      relations.isWrongedBy(rival) && view.deals.some(({ payer }) => payer === rival)
    const owed = everySeat(view.cash.length).filter((rival) => !isFreed(rival))
    const keepsWordTo = faithless ? 0 : owed.reduce((mask, rival) => mask | bit(rival), 0)
    this.seat = seat
    this.#own = {
      ...USUAL_PLAYER,
      styles: context.styles,
      networks: context.manner.networks,
      simple: context.manner.simple ?? false,
      keepsWordTo,
    }
  }

  get search(): Search<State, Move, Event> {
    return { rules, copy, seat: this.seat, knowledge: this }
  }

  invent(random: Random): State {
    return invent(this.view, this.context.memory, random)
  }

  /** The bot itself, and each rival drawn from what its habits and record suggest. */
  players(random: Random): Player[] {
    const { memory, manner, imagined, temperament } = this.context
    const { habits, relations } = memory
    return everySeat(this.view.cash.length).map((seat) => {
      if (seat === this.seat) return this.#own
      const habit = random() < manner.trustInHabits ? habits.draw(seat, random) : USUAL_PLAYER
      const { aggression, spendingRate, hoarding, simple } = habit
      const { styles, networks } = pick(random, imagined)
      return {
        styles,
        networks: simple ? undefined : networks,
        aggression,
        spendingRate,
        hoarding,
        simple,
        keepsWordTo: random() < relations.trust(this.view, seat) ? ~0 : 0,
        resented: 1 + Math.min(2, relations.betrayals(seat)) * (0.5 + 0.4 * temperament.spite),
      }
    })
  }

  policy(): Policy<State, Move, Event> {
    const { view, context } = this
    const end = halfRound(view.round, view.stage) + this.halfRounds
    // The final round has no map to plan, so playing it out costs little.
    const playsToTheEnd = end >= 2 * view.rounds
    let policy: RolloutPolicy | undefined
    return {
      next: (state, random) => {
        if (!playsToTheEnd && halfRound(state.round, state.stage.name) >= end) return undefined
        policy ??= new RolloutPolicy(this.players(random))
        return policy.next(state)
      },
      prospects: (state) => prospects(context.manner.learned.prospects, state),
    }
  }
}
