import type { Seed } from '#engine/core/stream'
import type { Limits } from '#engine/protocol/limits'
import type { Clock } from '../clock'
import type { Log } from '../problem'
import type { Reviews } from '../review/reviews'
import type { PartyStore } from '../saves/party-store'
import type { SaveStore } from '../saves/save-store'
import type { WorkerPool } from '../table/bots/worker-pool'
import type { LiveMatch } from '../table/match/live-match'
import type { Presence } from './presence'
import type { PartyState } from './state'

/** What the host gives a party. */
export interface PartyServices {
  limits: Limits
  saves: SaveStore
  parties: PartyStore
  workers: WorkerPool
  reviews: Reviews
  clock: Clock
  log: Log
  /** Lets the desktop app's television window watch a locked party, and grants nothing else. */
  screenPass: string
  newSeed(): Seed
  invite(): string | null
}

/** A party to read from: the real one, or the copy that a change is being tried on. */
export interface PartyContext {
  readonly services: PartyServices
  readonly state: PartyState
  readonly presence: Presence
  /** By table number, for the tables that are not in their lobby. */
  readonly matches: ReadonlyMap<number, LiveMatch>
}
