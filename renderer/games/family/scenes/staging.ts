import type { Seat } from '#engine/core/game'
import type { Card } from '#engine/games/family/cards'
import type { Event } from '#engine/games/family/schemas'

/** The events that are worth turning from the panel to the map for. */
export const ON_THE_MAP: Event['type'][] = [
  'splitPassed',
  'splitFailed',
  'audited',
  'income',
  'attacked',
  'liquidated',
  'lastRoundCalled',
]

/** Something that crosses the board between two `data-anchor`s. A null card lies face down. */
export interface Flight {
  what: Card | null | 'cash'
  from: string
  to: string
}

const plate = (seat: Seat): string => `seat${seat}`

function banknotes(sum: number, from: string, to: string): Flight[] {
  return Array<Flight>(Math.min(4, Math.ceil(sum / 4))).fill({ what: 'cash', from, to })
}

export function flightsOf(event: Event): Flight[] {
  switch (event.type) {
    case 'drew': {
      const from = event.from === null ? 'committee' : plate(event.from)
      return Array<Flight>(event.size).fill({ what: null, from, to: plate(event.seat) })
    }
    case 'splitPassed': {
      const { shares, kept } = event.split
      const pocket = kept ? [{ seat: event.chairman, cards: [event.keptCard] }] : []
      return [...shares, ...pocket].flatMap(({ seat, cards }) =>
        cards.map((what) => ({ what, from: 'central', to: plate(seat) })),
      )
    }
    case 'bribedOfficial':
      return [{ what: event.card, from: 'treasury', to: plate(event.seat) }]
    case 'income':
      return event.takings.flatMap(({ total }, seat) =>
        banknotes(event.paid ? total : 0, 'treasury', plate(seat)),
      )
    case 'audited':
      return banknotes(event.sum, plate(event.victim), 'treasury')
    case 'laundered':
      return banknotes(event.sum, plate(event.seat), 'treasury')
    case 'gave':
      return banknotes(event.sum, plate(event.seat), plate(event.to))
    case 'agreed':
      return banknotes(event.deal.sum, plate(event.deal.payer), plate(event.deal.promiser))
    default:
      return []
  }
}
