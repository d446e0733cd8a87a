import * as z from 'zod'
import { countSchema as count, perSeat, seatSchema, seedSchema } from '#engine/core/schemas'
import * as field from '#engine/protocol/fields'
import { tidy } from '#engine/protocol/text'
import { Problem } from '../problem'

/** Format 2 only adds to format 1: moves and options that the first release would call damage. */
export const SAVE_FORMAT = 2

const holder = z.strictObject({
  name: field.name.transform(tidy),
  portrait: field.portrait,
  /** The SHA-256 of the person's token. */
  tokenHash: z
    .string()
    .regex(/^[0-9a-f]{64}$/)
    .nullable(),
  bot: field.level.nullable(),
  night: field.night,
  /** Their place in this table's last game of each kind. */
  lastPlaces: z.record(field.word, count),
})

const settings = z.strictObject({ lan: z.boolean(), pace: field.pace, locked: z.boolean() })

const header = z.strictObject({
  backroom: z.literal([1, SAVE_FORMAT]),
  id: field.id,
  table: field.id,
  game: field.word,
  options: field.options,
  seed: seedSchema,
  startedAt: z.iso.datetime({ offset: true }),
  settings,
  seats: perSeat(holder),
})

const moveEntry = z.strictObject({
  seat: seatSchema,
  /** Left out when a bot moves for a person, whose ids are their own. */
  id: count.optional(),
  move: field.typed,
  note: z.literal('movedFor').optional(),
})

const seatEntry = z.strictObject({
  seat: seatSchema,
  note: z.enum(['stoodIn', 'handedBack', 'tookSeat', 'tookBack', 'removed']),
  holder,
  /** As in the log's note. */
  by: field.name.transform(tidy).nullable().optional(),
  device: field.name.transform(tidy).optional(),
})

const entry = z.union([
  moveEntry,
  seatEntry,
  z.strictObject({ note: z.literal('exported') }),
  z.strictObject({ settings }),
])

export type Holder = z.infer<typeof holder>
export type Settings = z.infer<typeof settings>
export type Header = z.infer<typeof header>
export type MoveEntry = z.infer<typeof moveEntry>
export type SeatEntry = z.infer<typeof seatEntry>
export type Entry = z.infer<typeof entry>

export interface Save {
  header: Header
  /** `line` is its place in the file, for messages. */
  entries: { line: number; entry: Entry }[]
}

/** Pure ASCII, so that no editor or mail client can mistake the encoding. */
export function asciiLine(json: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return json.replace(/[\u007f-\uffff]/g, escape) + '\n'
}

/** The schema puts a seat's keys in one order, so that two copies of a game can be compared as text. */
export function formatLine(value: Header | Entry): string {
  const ordered = 'move' in value ? value : ('backroom' in value ? header : entry).parse(value)
  return asciiLine(JSON.stringify(ordered))
}

export function formatSave(first: Header, entries: readonly Entry[]): string {
  return [first, ...entries].map(formatLine).join('')
}

export function damaged(line: number, why: string): Problem {
  return new Problem('saveDamaged', `The save is damaged at line ${line}: ${why}.`, String(line))
}

/** Line by line, so that a large file of nonsense is refused before it has filled the memory. */
export function parseSave(bytes: Uint8Array): Save {
  let save: Save | undefined
  for (const { line, value } of linesOf(new TextDecoder().decode(bytes))) {
    if (save) {
      const parsed = entry.safeParse(value)
      if (!parsed.success) throw damaged(line, 'it is neither a move nor a change at the table')
      save.entries.push({ line, entry: parsed.data })
    } else {
      // A later format may lay out the other lines in any way, so this comes before reading them.
      refuseNewer(value, 'backroom', SAVE_FORMAT)
      save = { header: parseHeader({ line, value }), entries: [] }
    }
  }
  if (!save) throw new Problem('saveEmpty', 'The save is empty.')
  return save
}

interface Line {
  line: number
  value: unknown
}

/** Far more than any header or move. Parsed, a line can take twenty times its length in memory. */
const LONGEST_LINE = 500_000

export function* linesOf(file: string): Generator<Line> {
  const text = file.trimEnd()
  let begun = false
  let line = 0
  for (const { 0: whole, index } of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const written = whole.trim()
    line++
    if (written === '') continue
    if (written.length > LONGEST_LINE) throw damaged(line, 'it is far too long')
    let value: unknown
    try {
      value = JSON.parse(written)
    } catch {
      // Only the last line can have been torn by a crash, and nobody was told of its move.
      if (begun && index + whole.length === text.length && isTorn(written)) return
      throw damaged(line, 'it is not one line of JSON in UTF-8')
    }
    begun = true
    yield { line, value }
  }
}

/** A crash leaves a line short of its last brace, or with zeros in it. A slip in an editor does not. */
function isTorn(written: string): boolean {
  const bare = written.replace(/"(?:[^"\\]|\\.)*"?/g, '')
  return written.includes('\0') || bare.split('{').length > bare.split('}').length
}

/** `key` is the header's key for the number of its format. */
export function refuseNewer(value: unknown, key: string, known: number): void {
  const format = z.object({ [key]: z.int() }).safeParse(value).data?.[key] ?? 0
  if (format <= known) return
  const message = `The save is from a newer Backroom (format ${format}; this one reads ${known}).`
  throw new Problem('saveTooNew', message, String(format))
}

function parseHeader({ line, value }: Line): Header {
  const parsed = header.safeParse(value)
  if (parsed.success) return parsed.data
  const [key] = parsed.error.issues.flatMap(({ path }) => path.slice(0, 1))
  const ours = key !== undefined && key !== 'backroom'
  throw damaged(
    line,
    ours ? `its "${String(key)}" is not valid` : 'it is not the header of a Backroom game',
  )
}
