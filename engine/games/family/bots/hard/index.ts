import { at } from '#engine/core/at'
import type { Bot, BotSetup } from '#engine/core/bot'
import { inventSeed, seededRandom } from '#engine/core/random'
import type { Event, Move, View } from '../../schemas'
import { heuristicStrategy, type Strategy, type Position } from '../strategy'
import { Memory } from '../memory'
import { audit, propose, takeTurn, vote } from '../model/rollout'
import { TUNED_STYLE } from '../model/style'
import { FamilyBot } from '../family-bot'
import { applyDeal } from '../pricing'
import { Habits } from './habits'
import {
  candidateBallots,
  candidateBudgets,
  candidatePlans,
  candidateSplits,
  candidateVictims,
} from './candidates'
import { Search, type Choice } from './search'

/**
 * Rollouts for each decision, by the rounds left after this one. The table turns on whoever leads,
 * so an early gain is mostly lost again, and the game is decided in its last rounds.
 */
const EFFORT = [
  { meeting: 100, turn: 0, plans: 0 },
  { meeting: 40, turn: 200, plans: 24 },
  { meeting: 30, turn: 90, plans: 10 },
  { meeting: 16, turn: 30, plans: 4 },
  { meeting: 8, turn: 8, plans: 2 },
]
const SPLITS = 12
const PAIRS_FOR_A_PRICE = 6

/** Two rivals can seldom outvote a rich Chairman, so at three seats it pays to hoard for the chair. */
const THREE_SEAT_STYLE = {
  ...TUNED_STYLE,
  chair: 24,
  audit: 5,
  auditorValue: 10,
  reserve: 1000,
  cashOut: 2,
}

/** A rollout of three seats is quick, so there are more of them. */
function effortAt({ world, view }: Position): (typeof EFFORT)[number] {
  const effort = at(EFFORT, Math.min(EFFORT.length - 1, world.rounds - world.round))
  if (view.cash.length > 3) return effort
  return { meeting: 3 * effort.meeting, turn: 3 * effort.turn, plans: 2 * effort.plans }
}

function searchStrategy({ random }: BotSetup, search: Search): Strategy {
  const first = heuristicStrategy(random)
  const priceSeed = inventSeed(random)
  const atMeeting = <Option>(
    position: Position,
    options: Option[],
    choose: Choice<Option>,
  ): Option => search.best(position, options, choose, effortAt(position).meeting, random)

  return {
    station: first.station,
    split(position) {
      const { meeting } = effortAt(position)
      const options = [
        first.split(position),
        ...candidateSplits(position, Math.min(SPLITS, meeting / 2)),
      ]
      return atMeeting(position, [...new Set(options)], (world, _, split) => propose(world, split))
    },
    ballot(position) {
      const closing = position.world.rounds - position.world.round <= 2
      const options = candidateBallots(position, first.ballot(position), closing)
      return atMeeting(position, options, (world, _, { side, spend }) => vote(world, side, spend))
    },
    victim(position) {
      const options = candidateVictims(position, first.victim(position))
      return atMeeting(position, options, (world, _, victim) => audit(world, victim))
    },
    plan(position, planOptions) {
      const { turn, plans } = effortAt(position)
      const usual = first.plan(position, planOptions)
      if (turn === 0) return usual
      const options = candidatePlans(position, planOptions, usual, plans, random)
      const chosen = search.best(position, options, takeTurn, turn, random)
      return search.best(position, candidateBudgets(position, chosen), takeTurn, turn / 2, random)
    },
    worth(position, deal) {
      // The same worlds every time, so that asking again and again finds no lucky price.
      const fixed = seededRandom(priceSeed)
      const gain = search.gain(
        position,
        (world) => applyDeal(world, deal),
        PAIRS_FOR_A_PRICE,
        fixed,
      )
      // A few rollouts are only a rough guide, so they count for half, and cannot make a bad deal look good.
      const expected = first.worth(position, deal)
      return (expected + Math.min(gain, Math.max(0, 2 * expected))) / 2
    },
  }
}

export function hardBot(setup: BotSetup): Bot<View, Move, Event> {
  const habits = new Habits(setup.seats)
  const search = new Search(habits, TUNED_STYLE, setup.random)
  const memory = new Memory(setup, setup.seats > 3 ? TUNED_STYLE : THREE_SEAT_STYLE)
  const bot = new FamilyBot(memory, searchStrategy(setup, search), setup.random)
  return {
    observe(event) {
      habits.observe(event)
      bot.observe(event)
    },
    decide: (view) => bot.decide(view),
    deal: (view) => bot.deal(view),
  }
}
