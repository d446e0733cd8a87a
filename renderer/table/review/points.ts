import type { Seat } from '#engine/core/game'
import { Match, type Report } from '#engine/core/match'
import type { GameRecord } from '#engine/protocol/fields'
import type { ReviewPoint } from '#engine/protocol/review'
import type { GameScreens, Position, Words } from '../contract'

/** A turning point, ready to be shown. */
export interface ShownPoint {
  index: number
  /** All that the seat knew then. */
  known: Report
  position: Position
  played: Words[]
  advised: Words[]
  /** Whole percentages: the chance to win after each, and the margin of their difference. */
  chances: { played: number; advised: number; margin: number }
  sure: boolean
}

const percent = (chance: number): number => Math.round(100 * chance)

/** Undefined if the points do not fit the game, as those of another host might not. */
export function showPoints(
  { rules, adviser }: Pick<GameScreens, 'rules' | 'adviser'>,
  record: Pick<GameRecord, 'deal' | 'moves'>,
  seat: Seat,
  points: readonly ReviewPoint[],
): ShownPoint[] | undefined {
  try {
    return points.map(({ index, played, advised, chance, gain, margin, sure }) => {
      const match = new Match(rules, record.deal)
      for (const earlier of record.moves.slice(0, index)) match.play(earlier.seat, earlier.move)
      const known = match.report(seat)
      // The gain is rounded by itself, so that a small one never shows as no change.
      const better = Math.min(100, percent(chance) + percent(gain))
      return {
        index,
        known,
        position: adviser.position(known.view),
        played: adviser.moves(played, known.view),
        advised: adviser.moves(advised, known.view),
        chances: { played: better - percent(gain), advised: better, margin: percent(margin) },
        sure,
      }
    })
  } catch {
    return undefined
  }
}
