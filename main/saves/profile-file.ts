import { existsSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { newProfile } from '#engine/protocol/new-profile'
import { profileSchema } from '#engine/protocol/profile'
import { DEFAULT_PORT } from '#engine/protocol/version'
import type { Log } from '../problem'
import { writeWhole } from './whole-file'

const PROFILE_FORMAT = 1

const stored = z.object({
  backroom: z.literal(PROFILE_FORMAT),
  /** Phones keep their tokens by address and port, so the host comes back on the same one. */
  port: z.int().min(1).max(65535),
  profile: profileSchema,
})

type Stored = z.infer<typeof stored>

export class ProfileFile {
  readonly #path: string
  #stored: Stored = { backroom: PROFILE_FORMAT, port: DEFAULT_PORT, profile: newProfile() }

  constructor(dataFolder: string, log: Log) {
    this.#path = join(dataFolder, 'profile.json')
    if (!existsSync(this.#path)) return
    const text = new TextDecoder().decode(readFileSync(this.#path))
    try {
      this.#stored = stored.parse(JSON.parse(text))
    } catch {
      const aside = join(dataFolder, `profile-unread-${Date.now()}.json`)
      renameSync(this.#path, aside)
      log(`The profile is damaged or from a newer Backroom. It has been set aside as ${aside}.`)
    }
  }

  get stored(): Readonly<Stored> {
    return this.#stored
  }

  /** The change holds for this run even if it cannot be written, so a full disk costs no seat. */
  update(change: Partial<Stored>): void {
    this.#stored = { ...this.#stored, ...change }
    writeWhole(this.#path, JSON.stringify(this.#stored, null, 2) + '\n')
  }
}
