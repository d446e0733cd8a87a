import { clamp, logistic } from './chance'
import type { Account } from './ledger'
import type { Rank } from './packed'
import type { Outlook } from './worth'

/** Rules of thumb for reading a convoy from the shipper's counted hand. Tuned by self-play. */
export const SUSPICION = {
  base: -2.39,
  perIllegal: 1.25,
  perCard: -0.44,
  /** For each card of the convoy beyond the legal goods in hand. */
  shortOfLegal: 0.51,
  /** When the shipper may not get another turn. */
  lastChance: 4.08,
  /** The share of a hand's illegal goods that a smuggler loads. */
  loaded: 0.61,
  /** The illegal goods that a dirty convoy holds beyond those. */
  unseen: 0.93,
  /** How far a convoy that surprises us moves its shipper's repute, and everyone else's. */
  ownRecord: 1.03,
  tableRecord: 0.8,
}

/** The odds that an informant spoils an inspection, if the shipper has a controller. */
export const GUARDING = {
  base: -1.3,
  perLieutenant: 0.51,
  perSenior: 1.03,
  lastChance: -0.86,
  ownRecord: 3.37,
  tableRecord: 0.77,
}

/** The odds that an armed player throws, and how they rise with the look of the convoy. */
export const KEENNESS = { base: -3.72, ifDirty: 5.02, perCard: 0.53, record: 1.35 }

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
export function suspect(account: Account, size: number, outlook: Outlook): Suspicion {
  const { hand, repute } = account
  const likely = Math.min(1, hand.illegal)
  const odds =
    SUSPICION.base +
    repute +
    SUSPICION.perIllegal * Math.min(3, hand.illegal) +
    SUSPICION.perCard * (size - 3) +
    SUSPICION.shortOfLegal * (size - hand.legal) +
    SUSPICION.lastChance * (1 - outlook.second)
  const illegal = clamp(SUSPICION.unseen + SUSPICION.loaded * hand.illegal, 1, size)
  return {
    size,
    dirty: likely * logistic(odds),
    illegal,
    value: size + 3 * illegal,
    unguarded: 1 - guarded(account, outlook),
  }
}

function guarded({ hand, cunning }: Account, outlook: Outlook): number {
  const seniors = hand.captain + hand.inspector
  const odds =
    GUARDING.base +
    cunning +
    GUARDING.perLieutenant * hand.lieutenant +
    GUARDING.perSenior * seniors +
    GUARDING.lastChance * (1 - outlook.second)
  return Math.min(1, hand.lieutenant + seniors) * logistic(odds)
}

/** The chance that a player who holds a controller throws it at such a convoy. */
export function keenness({ zeal }: Account, { dirty, size }: Suspicion): number {
  return logistic(KEENNESS.base + zeal + KEENNESS.ifDirty * dirty + KEENNESS.perCard * (size - 3))
}

/** The chance of seizing the convoy, if it is dirty. */
export function reach({ size, illegal, unguarded }: Suspicion, rank: Rank): number {
  let missed = 1
  for (let turned = 0; turned < Math.min(rank, size); turned++) {
    missed *= Math.max(0, 1 - illegal / (size - turned))
  }
  return (1 - missed) * unguarded
}
