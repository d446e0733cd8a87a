import { at } from '#engine/core/at'
import { pick, sample, type Random } from '#engine/core/random'
import type { Position } from '../judgement'
import { playOn } from '../model/rollout'
import { varied, type Style } from '../model/style'
import type { Family, World } from '../model/world'
import { picture } from '../picture'
import type { Habits } from './habits'
import { prospects, prospectsPerDollar } from './prospects'

/** Takes the decision in an imagined world. */
export type Choice<Option> = (world: World, me: Family, option: Option) => void

/** Hands are mostly known, so a few deals of them do. Every world has its own decks and habits. */
const DEALS = 2
/** Rivals are imagined with this many styles, each this far from the usual. */
const STYLES = 16
const ECCENTRICITY = 0.2
/** To displace the first option, another must seem better by this many $M after one rollout. */
const INERTIA = 3

/** Compares options by playing on from them, in worlds that fit what the bot has seen. */
export class Search {
  readonly #styles: Style[]

  constructor(
    readonly habits: Habits,
    usual: Style,
    random: Random,
  ) {
    this.#styles = Array.from({ length: STYLES }, () => varied(usual, ECCENTRICITY, random))
  }

  /** The best option after about so many rollouts. The worse half drops out after each heat. */
  best<Option>(
    position: Position,
    options: readonly Option[],
    choose: Choice<Option>,
    rollouts: number,
    random: Random,
  ): Option {
    const imagine = this.#imagination(position, random)
    const inertia = INERTIA * prospectsPerDollar(position.world)
    const heats = Math.ceil(Math.log2(options.length))
    let field = options.map((option, index) => ({ option, sum: index === 0 ? inertia : 0 }))
    while (field.length > 1) {
      for (let left = Math.ceil(rollouts / heats / field.length); left > 0; left--) {
        const world = imagine()
        for (const entry of field) entry.sum += rollOut(position, world, choose, entry.option)
      }
      field = [...field].sort((a, b) => b.sum - a.sum).slice(0, Math.ceil(field.length / 2))
    }
    return at(field, 0).option
  }

  /** What a change to the world gains the bot, in $M, over so many pairs of rollouts. */
  gain(position: Position, change: (world: World) => void, pairs: number, random: Random): number {
    const imagine = this.#imagination(position, random)
    const choose: Choice<boolean> = (world, _, changed) => (changed ? change(world) : undefined)
    let sum = 0
    for (let left = pairs; left > 0; left--) {
      const world = imagine()
      sum += rollOut(position, world, choose, true) - rollOut(position, world, choose, false)
    }
    return sum / pairs / prospectsPerDollar(position.world)
  }

  #imagination({ view, mind }: Position, random: Random): () => World {
    const deals: World[] = []
    let count = 0
    return () => {
      const world = (deals[count++ % DEALS] ??= picture(view, mind, random)).clone()
      const { rackets, buried } = world.fate
      world.fate = {
        ...world.fate,
        rackets: [...rackets.slice(0, buried), ...sample(random, rackets.slice(buried))],
      }
      for (const rival of world.families) {
        if (rival.seat === mind.seat) continue
        rival.style = pick(random, this.#styles)
        this.habits.imagine(rival, random)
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
