import { readFileSync } from 'node:fs'
import * as z from 'zod'
import { countSchema as count } from '#engine/core/schemas'
import * as field from '#engine/protocol/fields'
import type { SaveSummary } from '#engine/protocol/owner-messages'
import { version } from '../../package.json'
import { writeWhole } from './whole-file'

const summary = z.looseObject({
  id: field.id,
  savedAt: z.string(),
  problem: z.null(),
  game: field.word,
  players: z.array(z.looseObject({ name: field.name, portrait: field.portrait })),
  moves: count,
  result: z.looseObject({ scores: z.array(z.number()), places: z.array(count) }).nullable(),
})

/** Another release may have other rules, so it sums the games up again. */
const cacheFile = z.object({
  version: z.literal(version),
  saves: z.array(z.object({ stamp: z.string(), summary })),
})

interface Cached {
  /** The file's size and time when it was read. */
  stamp: string
  summary: SaveSummary
}

/**
 * Summing a game up means replaying it, so that is done once for each state of its file, also
 * across starts. The cache's own file may be lost or damaged at any time, which only costs time.
 */
export class SummaryCache {
  #loaded: Map<string, Cached> | undefined
  #changed = false

  constructor(readonly path: string) {}

  get #entries(): Map<string, Cached> {
    return (this.#loaded ??= new Map(this.#read().map((entry) => [entry.summary.id, entry])))
  }

  get(id: string, stamp: string): SaveSummary | undefined {
    const cached = this.#entries.get(id)
    return cached?.stamp === stamp ? cached.summary : undefined
  }

  set(stamp: string, summary: SaveSummary): void {
    this.#entries.set(summary.id, { stamp, summary })
    this.#changed ||= !summary.problem
  }

  /** Forgets every game but these, and writes the rest down. */
  save(ids: ReadonlySet<string>): void {
    for (const id of this.#entries.keys()) {
      if (!ids.has(id)) this.#changed = this.#entries.delete(id)
    }
    if (!this.#changed) return
    // A file that could not be read may be readable at the next start.
    const saves = [...this.#entries.values()].filter(({ summary }) => !summary.problem)
    try {
      writeWhole(this.path, JSON.stringify({ version, saves }))
      this.#changed = false
    } catch {
      // The games must still list on a full disk.
    }
  }

  #read(): Cached[] {
    try {
      return cacheFile.parse(JSON.parse(readFileSync(this.path, 'utf8'))).saves
    } catch {
      return []
    }
  }
}
