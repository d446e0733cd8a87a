import type { Seat } from '#engine/core/game'
import type { Card } from '#engine/games/prohis/cards'
import type { Event } from '#engine/games/prohis/schemas'

/** A card's way between two `data-spot` elements of the board. */
export interface Flight {
  face: Card | 'back' | 'crate'
  from: string
  to: string
  /** When it sets off, as a share of the scene. */
  start: number
}

export function flightsOf(event: Event, viewer: Seat | null): Flight[] {
  const hand = (seat: Seat): string => (seat === viewer ? 'hand' : `seat-${seat}`)
  const warehouse = (seat: Seat): string => (seat === viewer ? 'warehouse' : `seat-${seat}`)
  const fly = (faces: Flight['face'][], from: string, to: string, start = 0): Flight[] =>
    faces.map((face, index) => ({ face, from, to, start: start + (0.15 * index) / faces.length }))
  const crates = (count: number): 'crate'[] => Array<'crate'>(count).fill('crate')

  switch (event.type) {
    case 'began':
      return event.display.flatMap((card, slot) => fly([card], 'deck', `slot-${slot}`, slot / 8))
    case 'drewBlind':
      return fly([event.card ?? 'back'], 'deck', hand(event.seat))
    case 'took':
      return [
        ...fly([event.card], `slot-${event.slot}`, hand(event.seat)),
        ...fly(event.refill ? ['back'] : [], 'deck', `slot-${event.slot}`),
      ]
    case 'stopped':
      return event.thrown.flatMap((card, seat) => fly(card ? [card] : [], hand(seat), 'booth'))
    case 'wavedThrough':
      return fly(crates(event.size), 'booth', warehouse(event.shipper), 0.5)
    case 'bribed':
      return [
        ...fly(event.bribe.hand, hand(event.shipper), warehouse(event.officer)),
        ...fly(event.bribe.warehouse, warehouse(event.shipper), warehouse(event.officer), 0.1),
        ...fly(crates(event.size), 'booth', warehouse(event.shipper), 0.55),
      ]
    case 'seized': {
      const cargo = event.turned.map((card) => card ?? 'crate')
      return [
        ...fly(cargo, 'truck', warehouse(event.officer), 0.55),
        ...fly([event.controller], 'booth', warehouse(event.officer), 0.7),
      ]
    }
    case 'cleared':
      return [
        ...fly([event.controller], 'booth', hand(event.shipper), 0.3),
        ...fly(crates(event.size), 'booth', warehouse(event.shipper), 0.6),
      ]
    default:
      return []
  }
}
