import type { Seat } from '#engine/core/game'
import type { Event, View } from '#engine/games/prohis/schemas'
import type { Blank, Scene, Sound, Words } from '#renderer/table/contract'
import { bribeWorth, cargoWorth, listed, money, some, words } from '../words'

/** The blanks that many events share: who takes part, with what, and the cargo where it is known. */
export function blanksOf(event: Event): Record<string, Blank> {
  const blanks: Record<string, Blank> = {}
  if ('seat' in event) blanks.who = { seat: event.seat }
  if ('shipper' in event) blanks.shipper = { seat: event.shipper }
  if ('officer' in event) blanks.officer = { seat: event.officer }
  if ('controller' in event) blanks.controller = some(event.controller)
  if ('card' in event && event.card) blanks.card = some(event.card)
  if ('size' in event) blanks.crates = words('crates', { count: event.size })
  if ('cards' in event && event.cards) {
    blanks.cards = listed(event.cards)
    blanks.worth = money(cargoWorth(event.cards))
  }
  if ('bribe' in event && event.bribe) {
    blanks.bribe = money(bribeWorth(event.bribe))
  }
  return blanks
}

export function describe(event: Event, viewer: Seat | null): Words {
  const tell = (key: string, more?: Words['blanks']): Words =>
    words(`log.${key}`, { ...blanksOf(event), ...more })

  switch (event.type) {
    case 'began':
      return tell('began', { who: { seat: event.first } })
    case 'dealt':
      return tell(event.seat === viewer ? 'dealtYou' : 'dealt')
    case 'drewBlind':
      return tell(event.card ? 'drewKnown' : 'drewBlind')
    case 'shipped':
    case 'seized':
      return tell(event.cards ? `${event.type}Known` : event.type)
    case 'stopped': {
      const others = event.thrown.flatMap((card, seat) =>
        card && seat !== event.officer
          ? words('log.thrown', { who: { seat }, card: some(card) })
          : [],
      )
      if (others.length === 0) return tell('stopped')
      return tell(event.byLot ? 'stoppedByLot' : 'stoppedOver', { others })
    }
    case 'offered': {
      if (!event.bribe) return tell('offeredNothing')
      const { hand, warehouse } = event.bribe
      const from = warehouse.length === 0 ? 'hand' : hand.length === 0 ? 'warehouse' : 'both'
      return tell(`offered.${from}`, { hand: listed(hand), warehouse: listed(warehouse) })
    }
    case 'namedPrice':
      return tell('namedPrice', { price: money(event.price) })
    case 'cleared':
      return tell(event.informant ? 'stung' : 'cleared')
    case 'ended':
      return tell(event.because)
    default:
      return tell(event.type)
  }
}

export function status(view: View, scene?: Scene<View, Event> | null): Words {
  const { prompt, phase, turn, convoy, awaited, result } = view
  // To name the next player would tell the end of the turn that is still being acted out.
  if (!prompt && scene && (scene.before.turn !== turn || result))
    return words('waiting.turn', { shipper: { seat: scene.before.turn } })

  const stop = convoy?.stop
  const blanks = {
    shipper: { seat: turn },
    officer: { seat: stop?.officer ?? turn },
    awaited: awaited.map((seat) => ({ seat })),
    bribe: money(stop?.offer ? bribeWorth(stop.offer) : 0),
    price: money(stop?.price ?? 0),
  }
  if (!prompt || (prompt.kind === 'checkpoint' && prompt.chosen)) {
    // A long list of names would push the table off a phone, and the seats show who they are.
    if (awaited.length > 2) return words('waiting.many', { count: awaited.length })
    return words(`waiting.${phase}`, blanks)
  }
  if (prompt.kind === 'inspection') return words('asked.inspection', { count: prompt.left })
  if (prompt.kind === 'offer' && stop?.price) return words('asked.offerAgain', blanks)
  if (prompt.kind === 'answer' && !prompt.accept) return words('asked.answerNothing', blanks)
  return words(`asked.${prompt.kind}`, blanks)
}

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  began: 'card',
  drewBlind: 'card',
  took: 'card',
  turnedOver: 'card',
  shipped: 'slide',
  wavedThrough: 'slide',
  stopped: 'whistle',
  bribed: 'coins',
  seized: 'stamp',
  cleared: 'stamp',
  ended: 'gavel',
}

export function sound(event: Event): Sound | undefined {
  return SOUNDS[event.type]
}
