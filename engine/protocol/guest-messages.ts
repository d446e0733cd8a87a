import * as z from 'zod'
import { countSchema as count, seatSchema as seat } from '../core/schemas'
import { face, guestId, id, level, pace, persona, tableNumber, token, typed, word } from './fields'
import { CLOCK_SECONDS, INTRO_ACTIONS, PHRASES } from './words'

const message = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
  z.strictObject({ type: z.literal(type), ...shape })

const name = z.string()
/** A seat to whisper to. */
const to = seat.optional()

/** Another table than the one that the sender is at. */
const table = tableNumber.optional()

/** What a page may send to a table. */
export const guestMessage = z.discriminatedUnion('type', [
  /** Answers each greeting that names a party. With no token, a new one is issued. */
  message('hello', {
    table: id,
    token: token.optional(),
    /** Random, and the same on all of a device's sockets. It grants nothing. */
    device: token.optional(),
    /** From the desktop app's television window, which may watch a locked party. */
    screenPass: token.optional(),
    /** A television, which needs no name. */
    screen: z.boolean().optional(),
    /** Asks for `party` and `nudged` frames too. */
    party: z.boolean().optional(),
  }),
  message('ping', {}),

  /** A spectator's name for the chat, or a new name in the lobby. */
  message('rename', { name, face: face.optional() }),
  /**
   * Takes a seat in a lobby, at `table` or else wherever there is one. With `wait`, joins the queue
   * if there is none. Under an absent player's name it is an `askReturn`.
   */
  message('sit', { name, face: face.optional(), table, wait: z.boolean().optional() }),
  /** Leaves one's seat, or the queue. */
  message('stand', {}),
  /** For someone with no seat. A television says `touring` if it will soon cut to another table. */
  message('watch', { table: tableNumber, touring: z.boolean().optional() }),
  /** From a watcher with a name: their answer to the `audience` question with this id. */
  message('guess', { question: count, yes: z.boolean() }),
  /** In a lobby: the television should offer, play or stop the game's introduction. */
  message('intro', { action: z.enum(INTRO_ACTIONS) }),
  message('say', { text: z.string(), to }),
  message('phrase', { phrase: z.enum(PHRASES), to }),

  /** `id` is the seat's `lastMove` plus one. `prompt` is the id of the prompt that it answers. */
  message('move', { match: id, id: count, prompt: count, move: typed }),
  /** Done talking: a bot may now take the decision that the table was talking about. */
  message('ready', { talk: count }),
  /** The scenes so far have been skipped, so the bots need not wait for them. */
  message('skipped', {}),
  /** Chimes the device of a player whom the table is waiting for. */
  message('nudge', { seat, table }),
  /** The finished game's record. */
  message('askRecord', {}),
  /** From someone who finished this game in a seat: their turning points. */
  message('askReview', { match: id }),

  /** Once play has started, the only way to a seat without its token. */
  message('askSeat', { seat, name, face: face.optional() }),
  /** "I am this person, on another phone." */
  message('askReturn', { person: guestId }),
  /** Takes back the seat in `you.lost`, or asks for it. */
  message('takeBack', {}),
  message('withdrawRequest', {}),
  /** From whoever has the request in their table's `requests`. */
  message('answerRequest', { guest: guestId, approve: z.boolean() }),
  /** For one's own seat, or from the owner for a player who is away. */
  message('standIn', { seat, level, table }),
  /** Ends a stand-in. From the seat's player or the owner. */
  message('handBack', { seat, table }),
  /** At a host with no owner: who should run the party. Null withdraws the vote. */
  message('vote', { person: guestId.nullable() }),

  // The rest is for whoever runs the party.
  message('configure', {
    table,
    game: word.optional(),
    options: z.record(word, z.unknown()).optional(),
    pace: pace.optional(),
    // These three hold for the whole party.
    locked: z.boolean().optional(),
    clock: z.int().min(CLOCK_SECONDS.min).max(CLOCK_SECONDS.max).nullable().optional(),
    paused: z.boolean().optional(),
  }),
  /** With `seat`, changes the bot that sits there. A new one with no `persona` is drawn by lot. */
  message('addBot', { level, persona: persona.optional(), seat: seat.optional(), table }),
  message('reorder', { from: seat, to: seat, table }),
  /** In the lobby the seat goes. In play a bot takes it. */
  message('removeSeat', { seat, table }),
  message('removeSpectator', { guest: guestId }),
  /** From the lobby, or as a rematch once the game is over. */
  message('start', { table }),
  /** Starts every table that is not playing and has the right number of players. */
  message('startAll', {}),
  message('backToLobby', { table }),
  /** A bot takes a `slow` player's decision, or says their Ready. */
  message('moveFor', { seat, table }),

  /** One more table, which the queue fills. */
  message('addTable', { game: word }),
  /** Its players join the queue. Not while it plays, and not the last one. */
  message('removeTable', { table: tableNumber }),
  /** To a seat in another table's lobby, with all who share their device. */
  message('movePerson', { person: guestId, table: tableNumber }),
  /**
   * Deals all who sit or wait into even tables, with bots to fill, once no game is in play. Tables
   * that have to be added play `game`, or else the first table's.
   */
  message('dealTables', { by: z.enum(['lot', 'standings']), game: word.optional() }),
  /** Lets this person run the party too. Null takes that back. */
  message('lend', { person: guestId.nullable() }),
  /** Shows the podium, once no game is in play. */
  message('endEvening', {}),
  /** From the podium: back to the tables, or on to a new party with no scores. */
  message('continueEvening', {}),
  message('newEvening', {}),
])

export type GuestMessage = z.infer<typeof guestMessage>
export type GuestSays<Type extends GuestMessage['type']> = Extract<GuestMessage, { type: Type }>
