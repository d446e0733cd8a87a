import type { Game, Typed } from '#engine/core/game'
import { seededRandom } from '#engine/core/random'
import { compare, type Comparison } from './compare'
import type { Decision } from './decisions'
import { openingOf, searchOf } from './rollout'

/** `chance` is the seat's chance to win after its move, and `gain` what `advised` would have added. */
export interface TurningPoint extends Omit<Decision, 'events'>, Comparison {
  advised: Typed[]
  /** False when the gain may be the luck of the rollouts. */
  sure: boolean
}

export interface ReviewEffort {
  /** Invented states for a first look at every decision. */
  glance: number
  /** How many decisions get a second look, and with how many states. */
  shortlist: number
  study: number
}

const USUAL_EFFORT: ReviewEffort = { glance: 48, shortlist: 7, study: 400 }
const TURNING_POINTS = 3
/** A smaller gain would read as "0%". */
const LEAST_GAIN = 0.005

/**
 * Up to three decisions at which the advised move would have helped most, the weightiest first.
 * It is given no state and no later card, so it judges the decision and not how it turned out.
 * Yields its progress, from 0 to 1, so that the caller can show it, pause or stop.
 */
export function* turningPoints(
  game: Game,
  decisions: readonly Decision[],
  { glance, shortlist, study }: ReviewEffort = USUAL_EFFORT,
): Generator<number, TurningPoint[]> {
  const { search: searchable } = game
  if (!searchable) throw new Error(`The game "${game.id}" cannot be reviewed`)
  const work = decisions.length * glance + shortlist * study
  // A fixed seed: the game's own would carry its secrets, and asking twice should agree.
  const random = seededRandom('0'.repeat(64))

  const weigh = (decision: Decision, advised: Typed[], trials: number): Comparison => {
    const { view, events, played } = decision
    const search = searchOf(game, searchable, view, events)
    const { seat } = search
    return compare(search, [openingOf(seat, played), openingOf(seat, advised)], trials, random)
  }

  const doubts: { decision: Decision; advised: Typed[]; gain: number }[] = []
  for (const [done, decision] of decisions.entries()) {
    const advised = searchable.advise(decision.view, decision.events)
    if (!agree(decision.played, advised)) {
      doubts.push({ decision, advised, gain: weigh(decision, advised, glance).gain })
    }
    yield ((done + 1) * glance) / work
  }

  // The second look starts afresh: the first one's largest gains are in part its luckiest.
  const points: TurningPoint[] = []
  for (const { decision, advised } of doubts.sort(byGain).slice(0, shortlist)) {
    const { index, view, played } = decision
    const comparison = weigh(decision, advised, study)
    const sure = comparison.gain > comparison.margin
    points.push({ index, view, played, advised, ...comparison, sure })
    yield (decisions.length * glance + points.length * study) / work
  }
  return points
    .filter(({ gain }) => gain >= LEAST_GAIN)
    .sort(byGain)
    .slice(0, TURNING_POINTS)
}

/** A turn that a deal cut short agrees with advice that begins the same way. */
function agree(played: readonly Typed[], advised: readonly Typed[]): boolean {
  const steps = Math.min(played.length, advised.length)
  return JSON.stringify(played.slice(0, steps)) === JSON.stringify(advised.slice(0, steps))
}

function byGain(a: { gain: number }, b: { gain: number }): number {
  return b.gain - a.gain
}
