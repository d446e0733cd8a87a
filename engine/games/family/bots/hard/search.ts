import { at } from '#engine/core/at'
import { pick, sample, type Random } from '#engine/core/random'
import type { Position } from '../strategy'
import { playOn } from '../model/rollout'
import { varied, type Style } from '../model/style'
import type { Family, World } from '../model/world'
import { worldFromView } from '../world-from-view'
import type { Habits } from './habits'
import { prospects, prospectsPerDollar } from './prospects'

/** Takes the decision in a sampled world. */
export type Choice<Option> = (world: World, me: Family, option: Option) => void

/** Hands are mostly known, so a few samples of them do. Every world has its own decks and habits. */
const HAND_SAMPLES = 2
/** Rivals get one of this many styles, each this far from the usual. */
const STYLES = 16
const STYLE_SPREAD = 0.2
/** To displace the first option, another must seem better by this many $M after one rollout. */
const SWITCH_MARGIN = 3

/** Compares options by playing on from them, in worlds that fit what the bot has seen. */
export class Search {
  readonly #styles: Style[]

  constructor(
    readonly habits: Habits,
    usual: Style,
    random: Random,
  ) {
    this.#styles = Array.from({ length: STYLES }, () => varied(usual, STYLE_SPREAD, random))
  }

  /** The best option after about so many rollouts, by sequential halving. */
  best<Option>(
    position: Position,
    options: readonly Option[],
    choose: Choice<Option>,
    rollouts: number,
    random: Random,
  ): Option {
    const sampleWorld = this.#worldSampler(position, random)
    const inertia = SWITCH_MARGIN * prospectsPerDollar(position.world)
    const halvings = Math.ceil(Math.log2(options.length))
    let remaining = options.map((option, index) => ({ option, sum: index === 0 ? inertia : 0 }))
    while (remaining.length > 1) {
      for (let left = Math.ceil(rollouts / halvings / remaining.length); left > 0; left--) {
        const world = sampleWorld()
        for (const entry of remaining) entry.sum += rollOut(position, world, choose, entry.option)
      }
      remaining = [...remaining]
        .sort((a, b) => b.sum - a.sum)
        .slice(0, Math.ceil(remaining.length / 2))
    }
    return at(remaining, 0).option
  }

  /** What a change to the world gains the bot, in $M, over so many pairs of rollouts. */
  gain(position: Position, change: (world: World) => void, pairs: number, random: Random): number {
    const sampleWorld = this.#worldSampler(position, random)
    const choose: Choice<boolean> = (world, _, changed) => (changed ? change(world) : undefined)
    let sum = 0
    for (let left = pairs; left > 0; left--) {
      const world = sampleWorld()
      sum += rollOut(position, world, choose, true) - rollOut(position, world, choose, false)
    }
    return sum / pairs / prospectsPerDollar(position.world)
  }

  #worldSampler({ view, memory }: Position, random: Random): () => World {
    const samples: World[] = []
    let count = 0
    return () => {
      const world = (samples[count++ % HAND_SAMPLES] ??= worldFromView(
        view,
        memory,
        random,
      )).clone()
      const { rackets, buried } = world.scenario
      world.scenario = {
        ...world.scenario,
        rackets: [...rackets.slice(0, buried), ...sample(random, rackets.slice(buried))],
      }
      for (const rival of world.families) {
        if (rival.seat === memory.seat) continue
        rival.style = pick(random, this.#styles)
        this.habits.applyTo(rival, random)
      }
      return world
    }
  }
}

/** Plays to the next income, or from the last round but one to the end. */
function rollOut<Option>(
  position: Position,
  start: World,
  choose: Choice<Option>,
  option: Option,
): number {
  const world = start.clone()
  const me = world.family(position.me.seat)
  choose(world, me, option)
  playOn(world, start.round >= start.rounds - 1 ? Infinity : 1)
  return prospects(world, me)
}
