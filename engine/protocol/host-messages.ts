import * as z from 'zod'
import { CUES } from '../core/bot'
import { FEELINGS } from '../core/feelings'
import { countSchema as count, perSeat, seatSchema as seat } from '../core/schemas'
import * as field from './fields'
import { partyPatch } from './party-view'
import { reviewFrame } from './review'
import { CLOSE_REASONS, INTRO_ACTIONS, PHRASES } from './words'

const { guestId, id, name, night, persona, portrait, tableNumber, typed, word } = field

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
  /** The evening's score: see `gameScore`. */
  score: count,
  /** Has been waited for so long that `moveFor` is allowed. */
  slow: z.boolean(),
  /** Counts down the clock's last seconds. Null before then, and with no clock. */
  secondsLeft: count.nullable(),
})

/** A request that this guest may answer. */
const request = z.object({
  guest: guestId,
  name,
  /** Null from someone who has no seat to ask for: they are back on a new phone, or `removed`. */
  seat: seat.nullable(),
  /** The seat is at another table, where this player has it. */
  elsewhere: z.object({ table: tableNumber, player: name }).optional(),
  /** The seat would go to this player's device, which has seen another hand. */
  device: name.optional(),
  /** Was removed from the party, and asks to play again. */
  removed: z.literal(true).optional(),
})

const tableView = z.object({
  /** The party's id, as in the greeting. */
  id,
  number: tableNumber,
  game: word,
  /** How many may play that game. */
  size: z.object({ min: count, max: count }),
  options: field.options,
  stage: field.stage,
  pace: field.pace,
  locked: z.boolean(),
  /** The seconds after which a bot takes an awaited player's decision. Null is no clock. */
  clock: count.nullable(),
  /** The clock is standing still. */
  paused: z.boolean(),
  /** The address for the QR code. Null while the table is not open to the network. */
  invite: z
    .string()
    .regex(/^http:\/\/[\d.]{7,15}:\d{1,5}$/)
    .nullable(),
  players: perSeat(player),
  /** Who finished the game in each seat, once it is over. `players` may have changed since. */
  finishers: perSeat(z.object({ name, portrait })).nullable(),
  /** The game is at this table of the ladder. A win no longer `counts` once someone else has played a seat. */
  ladder: z.object({ id: word, counts: z.boolean() }).optional(),
  /** `screen` marks a television, and `touring` one that will soon cut to another table. */
  spectators: z
    .array(
      z.object({
        id: guestId,
        name: name.nullable(),
        screen: z.literal(true).optional(),
        touring: z.literal(true).optional(),
      }),
    )
    .max(1000),
  you: z.object({
    id: guestId,
    seat: seat.nullable(),
    /** Has the owner's rights at this table. */
    runs: z.boolean(),
    /** The seat that this guest has asked for. */
    asked: seat.nullable(),
    /** A request of this guest's, for a seat or not, waits for an answer. */
    asking: z.boolean(),
    /** Null until they have given one. */
    name: name.nullable(),
    /** Their place in the queue, from 1. */
    queued: count.nullable(),
    /** Was removed, so `sit` is a request and chat is refused. */
    removed: z.boolean(),
    /**
     * Their seat was taken while they were away. With `device`, it went to that player's device,
     * and `takeBack` needs nobody's approval.
     */
    lost: z.object({ table: tableNumber, seat, device: name.nullable() }).nullable(),
    /**
     * Kept out by the lock: they get no game, chat or party, and can only `askReturn` as one of
     * these absent players.
     */
    outside: z
      .array(z.object({ id: guestId, name, portrait }))
      .max(1000)
      .nullable(),
  }),
  requests: z.array(request).max(1000),
  /** For whoever runs the table: the last attempt to save failed, as when the disk is full. */
  cannotSave: z.boolean(),
  /** With `cannotSave`, the system's word for the failure, such as ENOSPC. */
  saveError: word.nullable(),
})

const chatLine = z.object({
  /** A spectator has no seat, and may have no name. */
  from: z.object({ name: name.nullable(), seat: seat.nullable(), portrait: portrait.nullable() }),
  /** The name that this was whispered to. */
  to: name.nullable(),
  words: z.union([
    z.object({ text: z.string().max(10_000) }),
    z.object({ phrase: z.enum(PHRASES) }),
    /** `about` is whom the remark is aimed at. */
    z.object({ persona, cue: z.enum(CUES), line: count, about: name.optional() }),
    z.object({ persona, replyTo: z.enum(PHRASES), feeling: z.enum(FEELINGS).optional() }),
    /** Why a bot made an offer or refused one, as one of that game's codes. `line` counts its repeats. */
    z.object({ persona, game: word, reason: word, sum: count.optional(), line: count.optional() }),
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
    /** Who approved or ordered it. An owner who has given no name is null. */
    by: name.nullable().optional(),
    /** With `tookSeat`: the seat went to this player's device, which had seen another hand. */
    device: name.optional(),
  }),
  /** The player took back a seat that had gone to another's device. */
  z.object({ type: z.literal('note'), note: z.literal('tookBack'), seat, was: name, name }),
  /** A bot took one decision for a player, who keeps the seat. */
  z.object({ type: z.literal('note'), note: z.literal('movedFor'), seat, name }),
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
  /**
   * Followed by `table`, and by `match` unless the table is in the lobby. Comes again whenever the
   * guest is at another table, with that table's chat.
   */
  z.object({ type: z.literal('welcome'), token: field.token, chat: z.array(chatLine).max(2000) }),
  z.object({ type: z.literal('table'), table: tableView }),
  /** Only after a `hello` with `party`. Whole after each `welcome`, and then what changed. */
  partyPatch.extend({ type: z.literal('party') }),
  /** Only after a `hello` with `party`. Goes to everyone at that seat's table. */
  z.object({ type: z.literal('nudged'), seat, by: name.nullable() }),
  /** Only after a `hello` with `party`. Goes to everyone in the sender's lobby. */
  z.object({ type: z.literal('intro'), action: z.enum(INTRO_ACTIONS), by: name.nullable() }),
  /** Only after a `hello` with `party`, and only for someone with no seat: what they may guess. */
  z.object({
    type: z.literal('audience'),
    question: z
      .object({ id: count, kind: word, open: z.boolean(), count, yours: z.boolean().nullable() })
      .nullable(),
  }),
  /** Only after a `hello` with `party`. Follows the step that settles it. A null answer stayed secret. */
  z.object({
    type: z.literal('guessed'),
    kind: word,
    answer: z.boolean().nullable(),
    guesses: z.array(z.object({ id: guestId, name, portrait, yes: z.boolean() })).max(1000),
  }),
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
  reviewFrame,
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
    reason: z.enum(CLOSE_REASONS),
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
export type SeatRequestView = z.infer<typeof request>
export type Night = z.infer<typeof night>
export type ChatLine = z.infer<typeof chatLine>
export type Explained = Extract<ChatLine['words'], { reason: string }>
export type Note = z.infer<typeof note>
export type HostCard = z.infer<typeof hostCard>
