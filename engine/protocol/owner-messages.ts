import * as z from 'zod'
import type { Portrait } from '../core/cast'
import { countSchema as ref, seatSchema as seat } from '../core/schemas'
import { address, id, word, type GameRecord } from './fields'
import type { HostCard, Night } from './host-messages'
import { profileSchema, type Profile } from './profile'
import type { ReviewFrame } from './review'
import type { DeskRefusal, Stage } from './words'

/**
 * The desk is the owner's own socket, `/ws?desk`: all that lies outside a table. Every request is
 * answered by `done` or `refused` with its `ref`, after the `desk` frame that shows its effect.
 * A binary frame is a saved game to import, and is answered with `ref` 0.
 */
export const deskRequest = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('saveProfile'), ref, profile: profileSchema.partial() }),
  /** Closes any table that is open. Its game stays saved. */
  z.strictObject({ type: z.literal('openTable'), ref, game: word, lan: z.boolean() }),
  /** Opens the table to the network after all. */
  z.strictObject({ type: z.literal('shareTable'), ref }),
  z.strictObject({ type: z.literal('closeTable'), ref }),
  /** Which of the host's addresses goes in the QR code. */
  z.strictObject({ type: z.literal('pickAddress'), ref, address }),
  /** Whether this page wants `nearby` kept up to date. */
  z.strictObject({ type: z.literal('browse'), ref, on: z.boolean() }),
  /** Reads an address as it was typed, and asks the host there for its card. */
  z.strictObject({ type: z.literal('reach'), ref, address }),
  /** Brings `saves`, `evenings` and `network` up to date. */
  z.strictObject({ type: z.literal('refresh'), ref }),
  z.strictObject({ type: z.literal('resume'), ref, save: id }),
  /** Reopens a party as it stood, with its people, tables and score. */
  z.strictObject({ type: z.literal('resumeEvening'), ref, evening: id }),
  /** Its games stay saved. */
  z.strictObject({ type: z.literal('deleteEvening'), ref, evening: id }),
  z.strictObject({ type: z.literal('readRecord'), ref, save: id }),
  /** A seat's turning points in a finished game, which come as `review` frames. */
  z.strictObject({ type: z.literal('askReview'), ref, save: id, seat }),
  z.strictObject({ type: z.literal('exportSave'), ref, save: id }),
  z.strictObject({ type: z.literal('deleteSave'), ref, save: id }),
])

export type OwnerRequest = z.infer<typeof deskRequest>

/** What `done` carries, for the requests that have something to give. */
export interface OwnerAnswers {
  reach: { address: string; card: HostCard }
  /** `reviewable` are the seats in which a person made a move. */
  readRecord: GameRecord & { reviewable: number[] }
  exportSave: { fileName: string; text: string }
  importSave: { save: string }
}

export interface OwnerProblem {
  reason: DeskRefusal
  /** The line that is damaged, the other host's version, or the system's word for a failure. */
  detail?: string
}

export type SaveSummary = { id: string; savedAt: string } & (
  | {
      problem: null
      game: string
      players: { name: string; portrait: Portrait }[]
      moves: number
      /** Null while the game is unfinished. */
      result: { scores: number[]; places: number[] } | null
    }
  | { problem: OwnerProblem }
)

export type EveningSummary = { id: string; savedAt: string } & (
  | {
      problem: null
      startedAt: string
      /** Reached its podium. */
      ended: boolean
      /** The game of each table. */
      tables: string[]
      /** All who sat, waited or scored. `standings` ranks them. */
      people: { name: string; portrait: Portrait; night: Night; score: number }[]
    }
  | { problem: OwnerProblem }
)

export interface NearbyTable {
  /** `ip:port` */
  address: string
  /** Null for a table that is advertised but cannot be reached. */
  card: HostCard | null
}

export interface LanAddress {
  address: string
  /** The system's name for the interface. */
  label: string
  kind: 'wifi' | 'wired' | 'other' | 'vpn' | 'virtual' | 'linkLocal'
}

/** What the host can tell for itself when nobody can join. */
export interface Network {
  platform: string
  /** The name under which a firewall lists this host: Backroom only once it is installed. */
  program: string
  port: number
  /** Whether it listens beyond loopback. */
  open: boolean
  /** The likeliest first. */
  addresses: LanAddress[]
  chosen: string | null
  advert: 'off' | 'out' | 'failed'
  /** How many other devices have connected since the start. */
  visitors: number
}

export interface Desk {
  version: string
  profile: Profile
  table: { id: string; game: string; stage: Stage; save: string | null; guests: number } | null
  /** Newest first. Empty until the first `refresh`. */
  saves: SaveSummary[]
  /** Parties of two people or more, likewise. The open one has the id of `table`. */
  evenings: EveningSummary[]
  nearby: NearbyTable[]
  network: Network
}

export type OwnerMessage =
  /** The first holds every key, and later ones those that changed. */
  | { type: 'desk'; desk: Partial<Desk> }
  | { type: 'done'; ref: number; answer?: OwnerAnswers[keyof OwnerAnswers] }
  | ({ type: 'refused'; ref: number } & OwnerProblem)
  | ReviewFrame
  | { type: 'bye'; reason: 'badKey' }
