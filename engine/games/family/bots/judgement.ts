import type { Random } from '#engine/core/random'
import type { Deal, View } from '../schemas'
import type { Mind } from './mind'
import { bestSplit, canvass, spending } from './model/lobby'
import { auditVictim } from './model/money'
import { Plan } from './model/plan'
import { planStation, planTurn, type Brief } from './model/planner'
import type { Family, World } from './model/world'
import { picture } from './picture'
import { dealWorth } from './pricing'
import { MIDDLING } from './sightings'

/** A moment in the game, with the bot's best guess at it. */
export interface Position {
  view: View
  mind: Mind
  world: World
  me: Family
}

export function positionOf(view: View, mind: Mind): Position {
  const world = picture(view, mind, MIDDLING)
  return { view, mind, world, me: world.family(mind.seat) }
}

export interface Ballot {
  /** 1 for, −1 against. */
  side: number
  spend: number
}

/** All that differs between the levels. Answers are in the model's terms. */
export interface Judgement {
  station(position: Position): number
  split(position: Position): number
  ballot(position: Position): Ballot
  victim(position: Position): number
  plan(position: Position, brief: Brief): Plan
  /** What the bot gains by a deal whose promise is kept, the sum included. */
  worth(position: Position, deal: Deal): number
}

/** Fresh starts for the draft of a turn. */
const TRIES = 4

/** Judges by the weights of the bot's style, without looking ahead. */
export function instinct(random: Random): Judgement {
  return {
    station: ({ world, me }) => planStation(world, me),
    split: ({ world }) => bestSplit(world),
    ballot({ world, me }) {
      canvass(world, me)
      return { side: me.side, spend: spending(world, me) }
    },
    victim: ({ world, me }) => auditVictim(world, me),
    plan({ world, me }, brief) {
      const plan = new Plan()
      planTurn(world, me, { ...brief, polish: { tries: TRIES, random } }, plan)
      return plan
    },
    worth: ({ world, me }, deal) => dealWorth(world, me.seat, deal),
  }
}
