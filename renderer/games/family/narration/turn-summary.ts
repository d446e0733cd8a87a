import type { Seat } from '#engine/core/game'
import type { PieceKind } from '#engine/games/family/board'
import type { Event } from '#engine/games/family/schemas'
import type { Words } from '#renderer/table/contract'
import { pieceList, words } from '../words'
import { blanksOf } from './describe'

export interface SummaryLine {
  icon: 'cash' | 'laundered' | 'move' | 'war'
  words: Words
  /** Who lost something by it. */
  victims: Seat[]
}

function purchases(steps: readonly Event[]): SummaryLine[] {
  const kinds: PieceKind[] = []
  const others: Words[] = []
  const victims: Seat[] = []
  for (const step of steps) {
    if (step.type === 'boughtLieutenants') kinds.push(...Array(step.count).fill('lieutenant'))
    if (step.type === 'hiredMuscle') kinds.push(step.kind)
    if (step.type === 'hired') others.push(words(`some.${step.hireling}`))
    if (step.type === 'bribedOfficial') others.push(words('summary.official'))
    if ('from' in step && typeof step.from === 'number') victims.push(step.from)
  }
  const pieces = [...pieceList(kinds), ...others]
  return pieces.length > 0
    ? [{ icon: 'cash', words: words('summary.hires', { pieces }), victims }]
    : []
}

function lineOf(step: Event): SummaryLine[] {
  const line = (icon: SummaryLine['icon'], victims: Seat[] = [], more = {}): SummaryLine[] => [
    { icon, victims, words: words(`summary.${step.type}`, { ...blanksOf(step), ...more }) },
  ]
  switch (step.type) {
    case 'laundered':
      return line('laundered')
    case 'assigned':
      return step.moves.length > 0 ? line('move', [], { count: step.moves.length }) : []
    case 'attacked':
      return line('war', [step.rival])
    case 'liquidated':
      return line('war', [step.victim])
    default:
      return []
  }
}

/** A turn in a few lines that can be read at a glance. The log has the details. */
export function summaryOf(steps: readonly Event[]): SummaryLine[] {
  return [...purchases(steps), ...steps.flatMap(lineOf)]
}
