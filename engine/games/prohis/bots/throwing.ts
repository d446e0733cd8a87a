import { percent, type Option } from './advice'
import { best } from './chance'
import { officerGain, type Position, type Stakes } from './judgement'
import { badge, contains, controllerOf, RANKS, type Packed, type Rank } from './packed'
import { reach, type Suspicion } from './suspicion'
import { badgeWorth, type Outlook } from './worth'

/** In $k, beyond the inspection itself. Tuned by self-play. */
const THROWING = {
  any: -0.34,
  /** A higher card is less often beaten to a convoy that others suspect too. */
  perRank: 0.37,
}

/** `hand` holds the controller. */
export function stakesOf(hand: Packed, rank: Rank, outlook: Outlook, envy: number): Stakes {
  return { rank, badge: badgeWorth(hand - badge(rank), rank, outlook), envy }
}

/** What throwing a controller promises, against waving. */
export function throwGain(suspicion: Suspicion, stakes: Stakes): number {
  const { dirty, value } = suspicion
  const gain = officerGain(dirty * reach(suspicion, stakes.rank), value, stakes)
  return gain + THROWING.any + THROWING.perRank * stakes.rank * dirty
}

/** Waving, and the best controller to throw if there is one. */
export function checkpointOptions(position: Position): Option[] {
  const { view, hand, ledger, outlook, envy, temperament } = position
  const suspicion = ledger.suspicion(view.turn, view.convoy?.turned.length ?? 0)
  const throws = RANKS.filter((rank) => contains(hand, badge(rank))).map((rank) => ({
    rank,
    gain: throwGain(suspicion, stakesOf(hand, rank, outlook, envy[view.turn] ?? 0)),
  }))
  const wave = { type: 'wave' } as const
  if (throws.length === 0) return [{ move: wave, reason: { code: 'noController' }, gain: 0 }]

  const { rank, gain } = best(throws)
  const controller = controllerOf(rank)
  const chance = percent(suspicion.dirty * reach(suspicion, rank))
  return [
    { move: wave, reason: { code: 'notWorthTheRisk', chance }, gain: 0 },
    {
      move: { type: 'throw', controller },
      reason: { code: 'suspicious', controller, chance, value: Math.round(suspicion.value) },
      gain: gain + 0.4 * temperament.nerve,
    },
  ]
}
