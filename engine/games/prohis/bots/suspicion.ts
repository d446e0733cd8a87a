import type { Pile } from '../cards'
import { clamp, logistic } from './chance'
import type { Rank } from './packed'
import type { Outlook } from './worth'

/** Rules of thumb for reading a convoy from the shipper's counted hand. Tuned by self-play. */
export const SUSPICION = {
  base: -1.2,
  perIllegal: 0.9,
  /** For each card of the convoy beyond the legal goods in hand. */
  shortOfLegal: 0.5,
  /** When the shipper may not get another turn. */
  lastChance: 1.5,
  /** The share of a hand's illegal goods that a smuggler loads. */
  loaded: 0.8,
  /** How much an informant spoils, if the shipper has a controller to spare. */
  informant: 0.15,
}

export interface Suspicion {
  size: number
  /** The chance that the convoy holds an illegal good. */
  dirty: number
  /** If it does: how many, the convoy's value, and the chance that no informant saves it. */
  illegal: number
  value: number
  unguarded: number
}

/** `hand` is the count of the shipper's hand before the convoy left it. */
export function suspect(hand: Pile, size: number, outlook: Outlook): Suspicion {
  const likely = Math.min(1, hand.illegal)
  const odds =
    SUSPICION.base +
    SUSPICION.perIllegal * Math.min(3, hand.illegal) +
    SUSPICION.shortOfLegal * (size - hand.legal) +
    SUSPICION.lastChance * (1 - outlook.second)
  const illegal = clamp(0.5 + SUSPICION.loaded * hand.illegal, 1, size)
  const guards = Math.min(1.5, hand.lieutenant + (hand.captain + hand.inspector) / 4)
  return {
    size,
    dirty: likely * logistic(odds),
    illegal,
    value: size + 3 * illegal,
    unguarded: 1 - SUSPICION.informant * guards,
  }
}

/** The chance of seizing the convoy, if it is dirty. */
export function reach({ size, illegal, unguarded }: Suspicion, rank: Rank): number {
  let missed = 1
  for (let turned = 0; turned < Math.min(rank, size); turned++) {
    missed *= Math.max(0, 1 - illegal / (size - turned))
  }
  return (1 - missed) * unguarded
}
