import type { Card } from '#engine/games/prohis/cards'
import captain from './cards/captain.svg'
import illegal from './cards/illegal.svg'
import inspector from './cards/inspector.svg'
import legal from './cards/legal.svg'
import lieutenant from './cards/lieutenant.svg'

/** Fetched all at once and held: one fetched as its card arrived would show late, and be a tell. */
const held = (src: string): HTMLImageElement => Object.assign(new Image(), { src })

/**
 * Five outlines that differ even as shadows: apple, bottle, helmet, peaked cap, fedora. They are
 * files, since a card of thirty inline shapes is too slow to lay out at a tap.
 */
export const PICTURES: Record<Card, HTMLImageElement> = {
  legal: held(legal),
  illegal: held(illegal),
  lieutenant: held(lieutenant),
  captain: held(captain),
  inspector: held(inspector),
}
