import { IN_WAREHOUSE, pileOf } from '#engine/games/prohis/cards'
import type { Event } from '#engine/games/prohis/schemas'
import type { Story } from '#renderer/table/contract'
import { blanksOf } from './commentary'
import { bribeWorth, cargoWorth, some, words } from '../words'

type Convoy = Extract<Event, { size: number }>

const illegalGoods = ({ cards }: Convoy): number => pileOf(cards ?? []).illegal
const cargo = ({ cards }: Convoy): number => cargoWorth(cards ?? [])

/** How good a story of each kind a convoy makes: 0 for none. The first of equals is told. */
const MERIT: Record<string, (event: Convoy) => number> = {
  // Paying one's way through is no bluff.
  bluff: (event) =>
    event.type === 'wavedThrough' || event.type === 'cleared' ? illegalGoods(event) : 0,
  bribe: (event) => (event.type === 'bribed' ? bribeWorth(event.bribe) : 0),
  seizure: (event) => (event.type === 'seized' ? cargo(event) : 0),
  sting: (event) =>
    event.type === 'cleared' && event.informant ? cargo(event) + IN_WAREHOUSE[event.controller] : 0,
}

export function stories(events: readonly Event[]): Story[] {
  const convoys = events.filter((event) => 'size' in event)
  return Object.entries(MERIT).flatMap(([name, merit]) => {
    const [best] = convoys.filter(merit).sort((a, b) => merit(b) - merit(a))
    if (!best) return []
    const blanks = { ...blanksOf(best), illegal: some('illegal', illegalGoods(best)) }
    return {
      title: words(`story.${name}.title`),
      words: words(`story.${name}.${best.type}`, blanks),
      seats: 'officer' in best ? [best.shipper, best.officer] : [best.shipper],
      event: best,
    }
  })
}
