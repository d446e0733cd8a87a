import { clamp, logistic } from './chance'
import type { Account } from './ledger'
import type { Rank } from './packed'
import type { Outlook } from './worth'

/** Rules of thumb for reading a convoy from the shipper's counted hand. Tuned by self-play. */
export const SUSPICION = {
  base: -0.5,
  perIllegal: 0.3,
  perCard: 0.5,
  /** For each card of the convoy beyond the legal goods in hand. */
  shortOfLegal: 0.3,
  /** When the shipper may not get another turn. */
  lastChance: 1,
  /** The share of a hand's illegal goods that a smuggler loads. */
  loaded: 0.88,
  /** How much an informant spoils, if the shipper has a controller to spare. */
  informant: 0.3,
  /** How far a convoy that surprises us moves its shipper's repute, and everyone else's. */
  ownRecord: 1,
  tableRecord: 0.4,
}

/** The odds that an armed player throws, and how they rise with the look of the convoy. */
export const KEENNESS = { base: -2, ifDirty: 2, record: 1 }

export interface Suspicion {
  size: number
  /** The chance that the convoy holds an illegal good. */
  dirty: number
  /** If it does: how many, the convoy's value, and the chance that no informant saves it. */
  illegal: number
  value: number
  unguarded: number
}

/** Reads a convoy from its shipper's account, as it stood before the cards left the hand. */
export function suspect({ hand, repute }: Account, size: number, outlook: Outlook): Suspicion {
  const likely = Math.min(1, hand.illegal)
  const odds =
    SUSPICION.base +
    repute +
    SUSPICION.perIllegal * Math.min(3, hand.illegal) +
    SUSPICION.perCard * (size - 3) +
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

/** The chance that a player who holds a controller throws it at such a convoy. */
export function keenness({ zeal }: Account, { dirty }: Suspicion): number {
  return logistic(KEENNESS.base + zeal + KEENNESS.ifDirty * dirty)
}

/** The chance of seizing the convoy, if it is dirty. */
export function reach({ size, illegal, unguarded }: Suspicion, rank: Rank): number {
  let missed = 1
  for (let turned = 0; turned < Math.min(rank, size); turned++) {
    missed *= Math.max(0, 1 - illegal / (size - turned))
  }
  return (1 - missed) * unguarded
}
