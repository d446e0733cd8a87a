import type { Seat } from '#engine/core/game'
import type { Card, Controller } from '#engine/games/prohis/cards'
import type { Bribe, Event, View } from '#engine/games/prohis/schemas'
import type { Scene } from '#renderer/table/contract'
import type { Draft } from '../draft'

export type Outcome = 'wavedThrough' | 'bribed' | 'seized' | 'cleared' | 'informant'

/** What stands on the road. */
export interface RoadState {
  shipper: Seat
  /** Null for a card that is still in its crate. */
  crates: (Card | null)[]
  /** For those who know it. */
  cargo: Card[] | null
  loading?: boolean
  officer?: Seat
  controller?: Controller
  thrown?: (Controller | null)[]
  /** Null when the shipper has declined to offer. */
  offer?: Bribe | null
  price?: number | null
  /** How often the shipper has answered, while the haggling lasts. */
  answers?: number
  /** The crate that is about to be opened. */
  opening?: number
  outcome?: Outcome
}

function ofView({ convoy, turn, phase }: View): RoadState | null {
  if (!convoy) return null
  const truck = { shipper: turn, crates: convoy.turned, cargo: convoy.cards }
  if (!convoy.stop) return truck
  const { officer, controller, offer, price, answers } = convoy.stop
  const stopped = { ...truck, officer, controller }
  if (phase === 'inspection') return stopped
  return phase === 'answer' ? { ...stopped, answers, offer } : { ...stopped, answers, price }
}

function ofScene({ event, before }: Scene<View, Event>): RoadState | null {
  if ('size' in event) {
    const crates = 'turned' in event ? event.turned : Array<null>(event.size).fill(null)
    const truck = { shipper: event.shipper, crates, cargo: event.cards }
    if (event.type === 'shipped') return truck
    if (event.type === 'wavedThrough') return { ...truck, outcome: event.type }
    const outcome = event.type === 'cleared' && event.informant ? 'informant' : event.type
    return { ...truck, officer: event.officer, controller: event.controller, outcome }
  }

  const { convoy } = before
  if (!convoy || !('officer' in event)) return null
  const { shipper, officer } = event
  const { controller, answers = 0 } = convoy.stop ?? {}
  const stopped = { shipper, officer, controller, crates: convoy.turned, cargo: convoy.cards }
  switch (event.type) {
    case 'stopped':
      return { ...stopped, controller: event.controller, thrown: event.thrown }
    case 'offered':
      return { ...stopped, offer: event.bribe, answers: answers + 1 }
    case 'namedPrice':
      return { ...stopped, price: event.price, answers }
    case 'inspecting':
      return stopped
    case 'turnedOver':
      return {
        ...stopped,
        crates: convoy.turned.map((card, index) => (index === event.index ? event.card : card)),
      }
  }
}

/** The scene has the road, unless this viewer's own decision needs it. */
export function roadOf(
  view: View,
  scene: Scene<View, Event> | null,
  draft: Draft | null,
): RoadState | null {
  if (draft?.type === 'ship')
    return { shipper: view.turn, crates: draft.cards, cargo: draft.cards, loading: true }
  const live = ofView(view)
  const staged = scene && ofScene(scene)
  if (!live || !view.prompt) return scene ? staged : live

  if (draft?.type === 'throw') return { ...live, controller: draft.controller }
  if (draft?.type === 'offer') return { ...live, offer: draft }
  if (draft) return live
  // Until one starts to answer, the last convoy may finish its story. Crates must be there to tap.
  return view.phase === 'inspection' ? live : (staged ?? live)
}

/** The road as it was before a reveal, while the stage keeps the room waiting for it. */
export function roadInSuspense({ event, before }: Scene<View, Event>): RoadState | null {
  const road = ofView(before)
  return road && event.type === 'turnedOver' ? { ...road, opening: event.index } : road
}

/** Between convoys, the empty truck of whoever is drawing. */
export function parked(view: View, scene: Scene<View, Event> | null): RoadState {
  const { turn } = scene && !view.prompt ? scene.before : view
  return { shipper: turn, crates: [], cargo: null, loading: true }
}
