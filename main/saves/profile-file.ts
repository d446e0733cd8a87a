import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as z from 'zod'
import { newProfile } from '#engine/protocol/new-profile'
import { profileSchema } from '#engine/protocol/profile'
import { DEFAULT_PORT } from '#engine/protocol/version'
import { hashOf, newSeed } from '../ids'
import type { Log } from '../problem'
import { writeWhole } from './whole-file'

/** Format 2 adds the ladder, which the first release would drop as it saved. */
const PROFILE_FORMAT = 2

const hex32 = z.string().regex(/^[0-9a-f]{64}$/)

const stored = z.object({
  backroom: z.literal(PROFILE_FORMAT),
  /** Phones keep their tokens by address and port, so the host comes back on the same one. */
  port: z.int().min(1).max(65535),
  profile: profileSchema,
  /** What the host's lasting key is made from. Like the pins, it is never sent to a page. */
  hostSecret: hex32.optional(),
  /** Newest first: for each token from another host, the key of the host that issued it. */
  pins: z.array(z.object({ tokenHash: hex32, hostKey: hex32 })).optional(),
})

type Stored = z.infer<typeof stored>

/** `profile.json`: the owner's profile, and what the host remembers of itself. */
export class ProfileFile {
  readonly #path: string
  readonly #log: Log
  #stored: Stored = { backroom: PROFILE_FORMAT, port: DEFAULT_PORT, profile: newProfile() }

  constructor(dataFolder: string, log: Log) {
    this.#path = join(dataFolder, 'profile.json')
    this.#log = log
    if (!existsSync(this.#path)) return
    const bytes = readFileSync(this.#path)
    const found = migrated(readObject(bytes))
    const whole = stored.safeParse(found).data
    if (whole) this.#stored = whole
    else this.#repair(found, bytes)
  }

  get stored(): Readonly<Stored> {
    return this.#stored
  }

  /** Made at the first start, and kept, so that guests know the host again after a restart. */
  get hostSecret(): string {
    const { hostSecret = newSeed() } = this.#stored
    if (!this.#stored.hostSecret) this.tryUpdate({ hostSecret })
    return hostSecret
  }

  /** The change holds for this run even if it cannot be written, so a full disk costs no seat. */
  update(change: Partial<Stored>): void {
    this.#stored = { ...this.#stored, ...change }
    writeWhole(this.#path, JSON.stringify(this.#stored, null, 2) + '\n')
  }

  /** As `update`, but a failure is only logged. */
  tryUpdate(change: Partial<Stored> = {}): void {
    try {
      this.update(change)
    } catch (error) {
      this.#log(`The profile was not saved. ${(error as Error).message}`)
    }
  }

  #repair(found: Record<string, unknown> | undefined, bytes: Buffer): void {
    const newer = typeof found?.backroom === 'number' && found.backroom > PROFILE_FORMAT
    const readable = found !== undefined && !newer
    if (readable) this.#stored = validParts(stored, found, this.#stored) as Stored
    const name = `profile-unread-${hashOf(bytes.toString()).slice(0, 8)}.json`
    const aside = join(dirname(this.#path), name)
    const what = readable
      ? 'Part of the profile is damaged, and the rest has been kept.'
      : `The profile is ${newer ? 'from a newer Backroom' : 'damaged'}, so a new one is used.`
    try {
      writeWhole(aside, bytes)
      this.update({})
      this.#log(`${what} The file as it was is now ${aside}.`)
    } catch (error) {
      this.#log(`${what} ${(error as Error).message}`)
    }
  }
}

function readObject(bytes: Buffer): Record<string, unknown> | undefined {
  try {
    return z.looseObject({}).parse(JSON.parse(new TextDecoder().decode(bytes)))
  } catch {
    return undefined
  }
}

function migrated(found: Record<string, unknown> | undefined): Record<string, unknown> | undefined {
  if (found?.backroom !== 1) return found
  return { ...found, backroom: 2, profile: { ...(found.profile as object), ladder: {} } }
}

/** The value with each bad field as it is in `fallback`, and without its bad items. */
function validParts(schema: z.ZodType, value: unknown, fallback: unknown): unknown {
  const whole = schema.safeParse(value)
  if (whole.success) return whole.data
  if (typeof value !== 'object' || value === null) return fallback

  const field = (of: unknown, key: string): unknown => (of as Record<string, unknown>)?.[key]
  let kept: unknown
  if (schema instanceof z.ZodObject) {
    kept = Object.fromEntries(
      Object.entries<z.ZodType>(schema.shape).map(([key, part]) => [
        key,
        validParts(part, field(value, key), field(fallback, key)),
      ]),
    )
  } else if (Array.isArray(value)) {
    kept = value.filter((item) => schema.safeParse([item]).success)
  } else {
    const isValid = (entry: [string, unknown]): boolean =>
      schema.safeParse(Object.fromEntries([entry])).success
    kept = Object.fromEntries(Object.entries(value).filter(isValid))
  }
  return schema.safeParse(kept).data ?? fallback
}
