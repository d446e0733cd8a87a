import type { Seat } from '#engine/core/game'
import { percent, type Option, type Reason } from './advice'
import { CONVOY_SIZES, type Cargo } from './cargo'
import { shipperGain, type Position } from './judgement'
import type { Ledger } from './ledger'
import { count, ILLEGAL, one, RANKS, sizeOf, unpack, CAPTAIN, type Packed } from './packed'
import { keenness } from './suspicion'
import { badgeWorth, handWorth, type Outlook } from './worth'

/** Rules of thumb for laying a convoy. Tuned by self-play. */
const SHIPPING = {
  /** In $k: the turn that a convoy takes, and the room that it makes in a crowded hand. */
  turn: -4.01,
  crowding: 2.28,
  /** How much of an inspection counts when it would cost us, and when it would pay us. */
  fear: 0.64,
  hope: 1.25,
}

/** What awaits a seat's convoys. */
export interface Road {
  outlook: Outlook
  /** By convoy size, then by rank: the chance that such an officer stops it. Rank 0 is nobody. */
  stopped: number[][]
  /** By rank: what the controller is worth. */
  badges: number[]
  envy: number
}

/** A guess at the checkpoint from the controllers counted, and from how the shipper looks. */
export function roadAhead(ledger: Ledger, shipper: Seat): Road {
  const outlook = ledger.outlook(shipper)
  const stopped: number[][] = []
  for (const size of CONVOY_SIZES) {
    const suspicion = ledger.suspicion(shipper, size)
    let noInspector = 1
    let noCaptain = 1
    let nobody = 1
    for (const [rival, account] of ledger.accounts.entries()) {
      if (rival === shipper) continue
      const { hand } = account
      const keen = keenness(account, suspicion)
      noInspector *= 1 - keen * Math.min(1, hand.inspector)
      noCaptain *= 1 - keen * Math.min(1, hand.inspector + hand.captain)
      nobody *= 1 - keen * Math.min(1, hand.inspector + hand.captain + hand.lieutenant)
    }
    stopped[size] = [nobody, noCaptain - nobody, noInspector - noCaptain, 1 - noInspector]
  }
  const badges = [0, ...RANKS.map((rank) => badgeWorth(one(CAPTAIN), rank, outlook))]
  return { outlook, stopped, badges, envy: 1 / (ledger.seats - 1) }
}

/** What a hand is worth if it does not ship, with the turn that it then has for something else. */
export function keptWorth(hand: Packed, outlook: Outlook): number {
  const tempo = SHIPPING.turn + SHIPPING.crowding * (sizeOf(hand) - 6)
  return handWorth(hand, outlook) - tempo * outlook.second
}

/** What a convoy that nobody stops is worth, with the rest of the hand. */
export function deliveredWorth(hand: Packed, cargo: Cargo, outlook: Outlook): number {
  return cargo.value + handWorth(hand - cargo.cards, outlook)
}

/** What the checkpoint adds to that. */
export function checkpointGain(cargo: Cargo, { stopped, badges, envy }: Road): number {
  let gain = 0
  for (const rank of RANKS) {
    const stakes = { rank, badge: badges[rank] ?? 0, envy }
    const inspection = shipperGain(cargo.seized[rank] ?? 0, cargo.value, stakes)
    const weight = inspection < 0 ? SHIPPING.fear : SHIPPING.hope
    gain += (stopped[cargo.size]?.[rank] ?? 0) * weight * inspection
  }
  return gain
}

/** A bold bot likes a dirty convoy a little more than it should. */
export function thrill(cargo: Cargo, { temperament }: Position): number {
  return cargo.illegal > 0 ? 0.4 * temperament.nerve : 0
}

export function shipOption(position: Position, cargo: Cargo, road: Road): Option {
  const { hand, outlook } = position
  return {
    move: { type: 'ship', cards: unpack(cargo.cards) },
    reason: reasonToShip(position, cargo, road),
    gain:
      deliveredWorth(hand, cargo, outlook) -
      keptWorth(hand, outlook) +
      checkpointGain(cargo, road) +
      thrill(cargo, position),
  }
}

function reasonToShip({ hand, outlook }: Position, cargo: Cargo, road: Road): Reason {
  const { value } = cargo
  const stopChance = percent(1 - (road.stopped[cargo.size]?.[0] ?? 1))
  if (cargo.illegal === 0) return { code: 'shipClean', value, stopChance }
  if (outlook.next < 0.8) return { code: 'lastChance', value, penalty: 4 * count(hand, ILLEGAL) }
  return { code: cargo.informants > 0 ? 'smuggleWithInformant' : 'smuggle', value, stopChance }
}
