import * as z from 'zod'
import { countSchema as count, seatSchema as seat } from '../core/schemas'
import { face, guestId, id, level, pace, token, typed, word } from './fields'
import { PHRASES } from './words'

const message = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
  z.strictObject({ type: z.literal(type), ...shape })

const name = z.string()
/** A seat to whisper to. */
const to = seat.optional()

/** What a page may send to a table. */
export const guestMessage = z.discriminatedUnion('type', [
  /** Answers each greeting that names a table. With no token of that table, a new one is issued. */
  message('hello', { table: id, token: token.optional() }),
  message('ping', {}),

  /** A spectator's name for the chat, or a new name in the lobby. */
  message('rename', { name, face: face.optional() }),
  message('sit', { name, face: face.optional() }),
  message('stand', {}),
  message('say', { text: z.string(), to }),
  message('phrase', { phrase: z.enum(PHRASES), to }),

  /** `id` is the seat's `lastMove` plus one. `prompt` is the id of the prompt that it answers. */
  message('move', { match: id, id: count, prompt: count, move: typed }),
  /** Done talking: a bot may now take the decision that the table was talking about. */
  message('ready', { talk: count }),
  /** The finished game's record. */
  message('askRecord', {}),

  /** Once play has started, the only way to a seat without its token. */
  message('askSeat', { seat, name, face: face.optional() }),
  message('withdrawRequest', {}),
  /** From whoever has the request in their table's `requests`. */
  message('answerRequest', { guest: guestId, approve: z.boolean() }),
  /** For one's own seat, or from the owner for a player who is away. */
  message('standIn', { seat, level }),
  /** Ends a stand-in. From the seat's player or the owner. */
  message('handBack', { seat }),

  // The rest is for whoever runs the table.
  message('configure', {
    game: word.optional(),
    options: z.record(word, z.unknown()).optional(),
    pace: pace.optional(),
    locked: z.boolean().optional(),
  }),
  /** With `seat`, changes the level of the bot that sits there. */
  message('addBot', { level, seat: seat.optional() }),
  message('reorder', { from: seat, to: seat }),
  /** In the lobby the seat goes. In play a bot takes it. */
  message('removeSeat', { seat }),
  message('removeSpectator', { guest: guestId }),
  /** From the lobby, or as a rematch once the game is over. */
  message('start', {}),
  message('backToLobby', {}),
])

export type GuestMessage = z.infer<typeof guestMessage>
export type GuestSays<Type extends GuestMessage['type']> = Extract<GuestMessage, { type: Type }>
