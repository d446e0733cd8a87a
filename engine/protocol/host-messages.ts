import * as z from 'zod'
import { CUES } from '../core/bot'
import { PERSONAS } from '../core/cast'
import { countSchema as count, perSeat, seatSchema as seat } from '../core/schemas'
import * as field from './fields'
import { FAREWELLS, PHRASES } from './words'

const { guestId, id, name, portrait, typed, word } = field

/** A seat's running score across rematches. A point is a rival beaten. */
export const night = z.object({ games: count, wins: count, points: count })

const player = z.object({
  name,
  portrait,
  /** Whether a person holds the seat. With `bot` too, the bot is standing in for them. */
  person: z.boolean(),
  bot: field.level.nullable(),
  away: z.boolean(),
  /** Seats with the same number are played from one device. */
  device: seat.nullable(),
  /** Has said `ready` to the talk that is open. */
  ready: z.boolean(),
  night,
})

const tableView = z.object({
  id,
  game: word,
  /** How many may play that game. */
  size: z.object({ min: count, max: count }),
  options: field.options,
  stage: field.stage,
  pace: field.pace,
  locked: z.boolean(),
  /** The address for the QR code. Null while the table is not open to the network. */
  invite: z
    .string()
    .regex(/^http:\/\/[\d.]{7,15}:\d{1,5}$/)
    .nullable(),
  players: perSeat(player),
  spectators: z.array(z.object({ id: guestId, name: name.nullable() })).max(1000),
  you: z.object({
    id: guestId,
    seat: seat.nullable(),
    /** Has the owner's rights at this table. */
    runs: z.boolean(),
    /** The seat that this guest has asked for. */
    asked: seat.nullable(),
  }),
  /** The requests for a seat that are this guest's to answer. */
  requests: z.array(z.object({ guest: guestId, name, seat })).max(1000),
  /** For whoever runs the table: the last attempt to save failed, as when the disk is full. */
  cannotSave: z.boolean(),
})

const chatLine = z.object({
  /** A spectator has no seat, and may have no name. */
  from: z.object({ name: name.nullable(), seat: seat.nullable(), portrait: portrait.nullable() }),
  /** The name that this was whispered to. */
  to: name.nullable(),
  words: z.union([
    z.object({ text: z.string().max(10_000) }),
    z.object({ phrase: z.enum(PHRASES) }),
    z.object({ persona: z.enum(PERSONAS), cue: z.enum(CUES), line: count }),
  ]),
})

/** What the table itself writes in the log, between the game's events. */
export const note = z.discriminatedUnion('note', [
  z.object({
    type: z.literal('note'),
    note: z.enum(['stoodIn', 'handedBack', 'tookSeat', 'removed']),
    seat,
    /** The seat's name before and after. */
    was: name,
    name,
  }),
  /** A copy of the unfinished game, with every secret in it, has left the host. */
  z.object({ type: z.literal('note'), note: z.literal('exported') }),
])

const view = z.record(word, z.unknown())

/** What a table sends to a page. */
export const hostMessage = z.discriminatedUnion('type', [
  /** First on every socket, and again whenever a table opens or closes. Its shape never changes. */
  z.object({
    type: z.literal('greeting'),
    protocol: count,
    version: field.version,
    table: id.nullable(),
  }),
  /** Followed by `table`, and by `match` unless the table is in the lobby. */
  z.object({ type: z.literal('welcome'), token: field.token, chat: z.array(chatLine).max(2000) }),
  z.object({ type: z.literal('table'), table: tableView }),
  /** The whole game as this viewer knows it. Replaces what the page had. */
  z.object({
    type: z.literal('match'),
    id,
    game: word,
    view,
    log: z.array(typed),
    lastMove: count,
  }),
  /** The keys of the view that changed, and new entries for the log. `ack` is one's own move. */
  z.object({ type: z.literal('step'), view, log: z.array(typed), ack: count.optional() }),
  z.object({ type: z.literal('chat'), line: chatLine }),
  z.object({ type: z.literal('record'), record: field.gameRecord }),
  z.object({
    type: z.literal('refused'),
    /** A `TableRefusal`, or for a move one of its game's. */
    reason: word,
    /** In English: what was malformed, or the limit that was passed. */
    detail: z.string().max(500).optional(),
    /** The id of the move that was refused. */
    move: count.optional(),
  }),
  z.object({ type: z.literal('pong') }),
  z.object({
    type: z.literal('bye'),
    reason: z.enum(FAREWELLS),
    /** With `otherVersion`, the other host's. */
    version: field.version.optional(),
  }),
])

/** `GET /table.json`: what anyone on the network may know before they join. */
export const hostCard = z.object({
  protocol: count,
  version: field.version,
  host: id,
  table: z
    .object({
      /** Whose table it is. Null until somebody has given a name. */
      name: name.nullable(),
      game: word,
      stage: field.stage,
      seated: count,
      seats: count,
      locked: z.boolean(),
    })
    .nullable(),
})

export type HostMessage = z.infer<typeof hostMessage>
export type HostSays<Type extends HostMessage['type']> = Extract<HostMessage, { type: Type }>
export type TableView = z.infer<typeof tableView>
export type Player = z.infer<typeof player>
export type Night = z.infer<typeof night>
export type ChatLine = z.infer<typeof chatLine>
export type Note = z.infer<typeof note>
export type HostCard = z.infer<typeof hostCard>
