import type { Random } from '#engine/core/random'
import type { Deal, View } from '../schemas'
import type { Memory } from './memory'
import { bestSplit, predictVotes, spending } from './model/voting'
import { auditVictim } from './model/money'
import { Plan } from './model/plan'
import { planStation, planTurn, type PlanOptions } from './model/planner'
import type { Family, World } from './model/world'
import { worldFromView } from './world-from-view'
import { dealWorth } from './pricing'
import { ALWAYS_MEDIAN } from './card-tracker'

/** A moment in the game, with the bot's best guess at it. */
export interface Position {
  view: View
  memory: Memory
  world: World
  me: Family
}

export function positionOf(view: View, memory: Memory): Position {
  const world = worldFromView(view, memory, ALWAYS_MEDIAN)
  return { view, memory, world, me: world.family(memory.seat) }
}

export interface Ballot {
  /** 1 for, −1 against. */
  side: number
  spend: number
}

/** All that differs between the levels. Answers are in the model's terms. */
export interface Strategy {
  station(position: Position): number
  split(position: Position): number
  ballot(position: Position): Ballot
  victim(position: Position): number
  plan(position: Position, planOptions: PlanOptions): Plan
  /** What the bot gains by a deal whose promise is kept, the sum included. */
  worth(position: Position, deal: Deal): number
}

/** Random restarts of the search for a turn's moves. */
const TRIES = 4

/** Judges by the weights of the bot's style, without looking ahead. */
export function heuristicStrategy(random: Random): Strategy {
  return {
    station: ({ world, me }) => planStation(world, me),
    split: ({ world }) => bestSplit(world),
    ballot({ world, me }) {
      predictVotes(world, me)
      return { side: me.side, spend: spending(world, me) }
    },
    victim: ({ world, me }) => auditVictim(world, me),
    plan({ world, me }, planOptions) {
      const plan = new Plan()
      planTurn(world, me, { ...planOptions, restarts: { tries: TRIES, random } }, plan)
      return plan
    },
    worth: ({ world, me }, deal) => dealWorth(world, me.seat, deal),
  }
}
