import type { Seat } from '#engine/core/game'
import { STRENGTH } from '#engine/games/family/board'
import type { Event } from '#engine/games/family/schemas'
import type { Story } from '#renderer/table/contract'
import { pieceList, words } from '../words'
import { blanksOf } from './describe'

/** Breaking a promise that was given for a promise ranks with keeping a bribe of this many $M. */
const UNPAID_BETRAYAL = 4

/** How good a story of each kind an event makes: 0 for none. The first of equals is told. */
const MERIT: Record<string, (event: Event) => number> = {
  betrayal: (event) =>
    event.type === 'judged' && !event.kept ? event.deal.sum || UNPAID_BETRAYAL : 0,
  bribe: (event) => (event.type === 'agreed' ? event.deal.sum : 0),
  audit: (event) => (event.type === 'audited' ? event.sum : 0),
  battle: (event) =>
    event.type === 'attacked' ? event.killed.reduce((sum, kind) => sum + STRENGTH[kind], 0) : 0,
  wash: (event) => (event.type === 'laundered' ? event.sum : 0),
}

function castOf(event: Event): Seat[] {
  if ('deal' in event) return [event.deal.promiser, event.deal.payer]
  if ('victim' in event) return [event.seat, event.victim]
  if ('rival' in event) return [event.seat, event.rival]
  return 'seat' in event ? [event.seat] : []
}

export function stories(events: readonly Event[]): Story[] {
  return Object.entries(MERIT).flatMap(([name, merit]) => {
    const [best] = events.filter(merit).sort((a, b) => merit(b) - merit(a))
    if (!best) return []
    const round = events.slice(0, events.indexOf(best)).filter(({ type }) => type === 'roundBegan')
    const pieces = best.type === 'attacked' ? pieceList(best.killed) : []
    const text =
      'deal' in best
        ? `story.${name}.${best.deal.sum > 0 ? 'text' : 'unpaid'}.${best.deal.promise}`
        : `story.${name}.text`
    return {
      title: words(`story.${name}.title`),
      words: words(text, { ...blanksOf(best), round: round.length, pieces }),
      seats: castOf(best),
      event: best,
    }
  })
}
