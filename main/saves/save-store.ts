import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { OwnerProblem, SaveSummary } from '#engine/protocol/owner-messages'
import { id as idSchema } from '#engine/protocol/fields'
import { newId } from '../ids'
import { codeOf, Problem } from '../problem'
import { formatSave, parseSave } from './format'
import { EXTENSION, readGame, refuseTooBig } from './game-file'
import { replaySave, type History } from './history'
import { Journal } from './journal'
import { writeWhole } from './whole-file'

/** The folder of saved games. A game's id is its file's name. */
export class SaveStore {
  /** Summing a game up means replaying it, so that is done again only when its file changes. */
  #summaries = new Map<string, { stamp: string; summary: SaveSummary }>()

  constructor(
    readonly folder: string,
    readonly importBytes: number,
  ) {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
  }

  #path(id: string): string {
    return join(this.folder, id + EXTENSION)
  }

  read(id: string): History {
    if (!existsSync(this.#path(id))) throw new Problem('noSuchSave')
    const history = readGame(this.#path(id), Infinity)
    history.header.id = id
    return history
  }

  /** Makes the file exactly this history, without any torn line. */
  store({ text, header }: History): void {
    if (this.#text(header.id) !== text) writeWhole(this.#path(header.id), text)
  }

  open(history: History): Journal {
    this.store(history)
    return new Journal(this.#path(history.header.id))
  }

  /** Never loses a move: a copy that went another way than ours is kept beside it. */
  import(bytes: Uint8Array, inUse: string | undefined): string {
    refuseTooBig(bytes.length, this.importBytes)
    const { header, entries, text } = replaySave(parseSave(bytes))
    const ours = this.#text(header.id) ?? ''
    if (ours.startsWith(text)) return header.id
    const id = text.startsWith(ours) && header.id !== inUse ? header.id : newId()
    writeWhole(this.#path(id), formatSave({ ...header, id }, entries))
    return id
  }

  delete(id: string): void {
    rmSync(this.#path(id), { force: true })
  }

  /** Newest first. Between two files it lets the table have its turn. */
  async list(): Promise<SaveSummary[]> {
    const summaries = new Map<string, { stamp: string; summary: SaveSummary }>()
    for (const file of await readdir(this.folder)) {
      const id = file.slice(0, -EXTENSION.length)
      if (!file.endsWith(EXTENSION) || !idSchema.safeParse(id).success) continue
      const stats = await stat(this.#path(id)).catch(() => undefined)
      if (!stats) continue
      const stamp = `${stats.mtimeMs} ${stats.size}`
      const known = this.#summaries.get(id)
      const summary = known?.stamp === stamp ? known.summary : this.#sumUp(id, stats.mtime)
      summaries.set(id, { stamp, summary })
    }
    this.#summaries = summaries
    return [...summaries.values()]
      .map(({ summary }) => summary)
      .sort((a, b) => b.savedAt.localeCompare(a.savedAt))
  }

  #sumUp(id: string, modified: Date): SaveSummary {
    const savedAt = modified.toISOString()
    try {
      const { game, holders, moves, match } = this.read(id)
      const players = holders.map(({ name, portrait }) => ({ name, portrait }))
      const result = match.result ?? null
      return { id, savedAt, problem: null, game: game.id, players, moves: moves.length, result }
    } catch (error) {
      const problem: OwnerProblem =
        error instanceof Problem
          ? { reason: error.reason, detail: error.detail }
          : { reason: 'hostFault', detail: codeOf(error) }
      return { id, savedAt, problem }
    }
  }

  #text(id: string): string | undefined {
    return existsSync(this.#path(id)) ? readFileSync(this.#path(id), 'utf8') : undefined
  }
}
