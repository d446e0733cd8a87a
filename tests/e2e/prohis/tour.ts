import type { Page } from '@playwright/test'
import type { Rival } from './rivals'
import { asked, confirm, draft, type Control, type Sight } from './seat'

const MOMENTS = [
  'turn',
  'load',
  'bribe',
  'asked',
  'draw',
  'waiting',
  'checkpoint',
  'price',
  'new-offer',
  'inspection',
] as const
export type Moment = (typeof MOMENTS)[number]

/**
 * Plays seat 0 among rivals until it has met every kind of prompt, as shipper and as officer, and
 * calls `visit` at the first of each with the answer drafted.
 */
export async function tour(page: Page, rivals: Rival[], visit: (moment: Moment) => Promise<void>) {
  const left = new Set<Moment>(MOMENTS)
  const meet = async (moment?: Moment) => left.delete(moment) && (await visit(moment))

  function plan({ phase, hand, picks }: Sight): [Control[], Moment?] {
    const cards = (count: number) => hand.slice(0, count).map((card) => ({ pick: `hand-${card}` }))
    switch (phase) {
      case 'turn':
        if (left.has('load') || hand.length > 6) return [cards(3), 'load']
        return [[{ pick: 'draw-0' }], 'draw']
      case 'secondDraw':
        return [[{ pick: 'draw-deck' }]]
      case 'offer':
        return left.has('bribe') ? [cards(1), 'bribe'] : [cards(2), 'asked']
      case 'checkpoint':
        if (left.has('draw') || !left.has('checkpoint')) return [[{ option: 'wave' }]]
        return [[{ option: 'throw' }], 'checkpoint']
      case 'answer':
        if (left.has('price')) return [[{ option: 'namePrice' }], 'price']
        return [[{ option: 'inspect' }], 'new-offer']
      default:
        return [[{ pick: picks[0] }], 'inspection']
    }
  }

  while (left.size > 0) {
    const sight = await asked(page)
    if (sight.phase === 'turn' && !left.has('load')) await meet('turn')
    const [controls, moment] = plan(sight)
    await draft(page, controls)
    await meet(moment)
    rivals[0].pondering = sight.phase === 'secondDraw'
    await confirm(page, sight.asked)
    if (rivals[0].pondering) await meet('waiting')
    rivals[0].act()
  }
}
