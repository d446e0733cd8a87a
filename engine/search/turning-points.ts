import type { Game, Typed } from '#engine/core/game'
import { seededRandom } from '#engine/core/random'
import { compare, type Comparison } from './compare'
import type { Decision } from './decisions'
import { openingOf, searchOf } from './rollout'

/** `chance` is the seat's chance to win after its moves, and `gain` what `advised` would have added. */
export interface TurningPoint extends Pick<Decision, 'index' | 'played'>, Comparison {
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

const USUAL_EFFORT: ReviewEffort = { glance: 48, shortlist: 5, study: 800 }
const TURNING_POINTS = 3
/** A smaller gain would read as "0%". */
const LEAST_GAIN = 0.005
/** About the part of the time that the first look takes. */
const GLANCE_SHARE = 0.25

// Fixed seeds: the game's own would carry its secrets, and asking twice should agree. The second
// look has its own, because the first one's largest gains are in part its luckiest.
const GLANCE_SEED = '1'.repeat(64)
const STUDY_SEED = '2'.repeat(64)

/**
 * Up to three decisions at which the advice would have helped most: the sure ones first.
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

  const weigh = (decision: Decision, advised: Typed[], isStudy: boolean): Comparison => {
    const { view, events, played } = decision
    // A short rollout ends in an estimate, whose error no margin shows. So a study plays to the end.
    const search = searchOf(game, searchable, view, events, isStudy)
    const openings = [openingOf(search.seat, played), openingOf(search.seat, advised)] as const
    const random = seededRandom(isStudy ? STUDY_SEED : GLANCE_SEED)
    return compare(search, openings, isStudy ? study : glance, random)
  }

  const doubts: { decision: Decision; advised: Typed[]; gain: number }[] = []
  for (const [done, decision] of decisions.entries()) {
    const advised = searchable.advise(decision.view, decision.events)
    if (!agrees(game, decision, advised)) {
      doubts.push({ decision, advised, gain: weigh(decision, advised, false).gain })
    }
    yield (GLANCE_SHARE * (done + 1)) / decisions.length
  }

  const points: TurningPoint[] = []
  const worst = doubts.sort(byGain).slice(0, shortlist)
  for (const { decision, advised } of worst) {
    const { index, played } = decision
    const comparison = weigh(decision, advised, true)
    const sure = comparison.gain > comparison.margin
    points.push({ index, played, advised, ...comparison, sure })
    yield 1 - (1 - GLANCE_SHARE) * (1 - points.length / worst.length)
  }
  return points
    .filter(({ gain }) => gain >= LEAST_GAIN)
    .sort((a, b) => Number(b.sure) - Number(a.sure) || byGain(a, b))
    .slice(0, TURNING_POINTS)
}

/** A turn that a deal cut short agrees with advice that begins the same way. */
export function agrees(
  game: Game,
  { view, played }: Pick<Decision, 'view' | 'played'>,
  advised: readonly Typed[],
): boolean {
  const steps = Math.min(played.length, advised.length)
  const gistOf = (moves: readonly Typed[]): string =>
    JSON.stringify(
      moves.slice(0, steps).map((move) => [move.type, game.gist?.(move, view) ?? move]),
    )
  return gistOf(played) === gistOf(advised)
}

function byGain(a: { gain: number }, b: { gain: number }): number {
  return b.gain - a.gain
}
