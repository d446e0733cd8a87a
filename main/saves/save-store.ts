import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs'
import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { SaveSummary } from '#engine/protocol/owner-messages'
import { id as idSchema } from '#engine/protocol/fields'
import { hashOf, newId } from '../ids'
import { forOwner, Problem } from '../problem'
import { formatSave, parseSave, SAVE_FORMAT } from './format'
import { EXTENSION, readGame, refuseTooBig } from './game-file'
import { replaySave, type History } from './history'
import { Journal } from './journal'
import { SummaryCache } from './summary-cache'
import { makeFolder, writeWhole } from './whole-file'

const RETRY_MS = 1000
/** A header's seed comes before its seats, well within this many bytes. */
const HEAD_BYTES = 4096
/** While games have to be replayed, the list so far is reported after this many, then twice as many. */
const FIRST_BATCH = 5

interface SaveFile {
  id: string
  path: string
}

/** Whether a save has all the lines of another. Resuming may have raised its format number. */
function continues(text: string, earlier: string): boolean {
  const unnumbered = (save: string): string => save.replace(/^{"backroom":\d+/, '')
  return unnumbered(text).startsWith(unnumbered(earlier))
}

/**
 * The folder of saved games. A game's id is its file's name, or a hash of any other name, as when
 * an export has been put there by hand.
 */
export class SaveStore {
  readonly #cache: SummaryCache
  /** Games with an export note that the disk has not taken yet. */
  readonly #unwritten = new Map<string, History>()

  constructor(
    readonly folder: string,
    readonly importBytes: number,
  ) {
    makeFolder(folder)
    this.#cache = new SummaryCache(`${folder}-index.json`)
  }

  read(id: string): History {
    const unwritten = this.#unwritten.get(id)
    if (unwritten) return unwritten
    const path = this.#path(id)
    if (!existsSync(path)) throw new Problem('noSuchSave')
    return readAs({ id, path })
  }

  /** Makes the file exactly this history, without any torn line. */
  store({ text, header: { id } }: History): void {
    const path = this.#path(id)
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeWhole(path, text)
    this.#unwritten.delete(id)
  }

  /** As `store`, but on a full disk the history is kept in memory, and written once there is room. */
  storeWhenPossible(history: History): void {
    const { id } = history.header
    try {
      this.store(history)
    } catch {
      this.#unwritten.set(id, history)
      const retry = (): unknown => this.#unwritten.has(id) && this.storeWhenPossible(this.read(id))
      setTimeout(retry, RETRY_MS).unref()
    }
  }

  /** Any line of today's format may follow, so an older game that goes on takes today's number. */
  open(history: History): Journal {
    if (!history.match.result) history.header.backroom = SAVE_FORMAT
    this.store(history)
    return new Journal(this.#path(history.header.id))
  }

  /**
   * Never loses a move, and never keeps the same moves twice: a copy that went another way than
   * all of ours, or further than one that is in play, is kept beside them.
   */
  import(bytes: Uint8Array, inUse: string | readonly string[] | undefined): string {
    refuseTooBig(bytes.length, this.importBytes)
    const { header, entries } = replaySave(parseSave(bytes))
    const textAs = (id: string): string => formatSave({ ...header, id }, entries)
    const copies = this.#copiesOf(header.seed)
    const same = copies.find(({ id, text }) => continues(text, textAs(id)))
    if (same) return same.id

    const inPlay = [inUse ?? []].flat()
    const behind = copies.find(
      ({ id, text }) => continues(textAs(id), text) && !inPlay.includes(id),
    )
    const isFree = !existsSync(this.#path(header.id)) && !inPlay.includes(header.id)
    const id = behind?.id ?? (isFree ? header.id : newId())
    writeWhole(this.#path(id), textAs(id))
    this.#unwritten.delete(id)
    return id
  }

  delete(id: string): void {
    rmSync(this.#path(id), { force: true })
    this.#unwritten.delete(id)
  }

  /** Newest first. If many games must be replayed, `onProgress` gets the newest ones early. */
  async list(onProgress?: (newest: SaveSummary[]) => void): Promise<SaveSummary[]> {
    const summaries: SaveSummary[] = []
    let replays = 0
    let batch = FIRST_BATCH
    for await (const { summary, replayed } of this.#summaries()) {
      summaries.push(summary)
      if (!replayed || ++replays < batch) continue
      onProgress?.([...summaries])
      batch *= 2
    }
    return summaries
  }

  /** When a game's file last changed, or 0 if it has none. */
  modifiedMs(id: string): number {
    return statSync(this.#path(id), { throwIfNoEntry: false })?.mtime.getTime() ?? 0
  }

  /** The id of the newest game that has not ended, if saved after `sinceMs`. It looks at no older one. */
  async latestUnfinished(sinceMs = -Infinity): Promise<string | undefined> {
    for await (const { summary } of this.#summaries()) {
      if (Date.parse(summary.savedAt) < sinceMs) return
      if (!summary.problem && !summary.result) return summary.id
    }
  }

  async *#summaries(): AsyncGenerator<{ summary: SaveSummary; replayed: boolean }> {
    const files = this.#files()
      .flatMap((file) => {
        try {
          return { ...file, stats: statSync(file.path) }
        } catch {
          return [] // A broken link, or a file that has just gone.
        }
      })
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)
    try {
      for (const { stats, ...file } of files) {
        const stamp = `${stats.mtimeMs} ${stats.size}`
        const cached = this.#cache.get(file.id, stamp)
        const summary = cached ?? summarize(file, stats.mtime)
        if (!cached) this.#cache.set(stamp, summary)
        yield { summary, replayed: !cached }
        // A replay blocks, so the tables get a turn between two.
        if (!cached) await nextTurn()
      }
    } finally {
      this.#cache.save(new Set(files.map(({ id }) => id)))
    }
  }

  #files(): SaveFile[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : []
    return names
      .filter((name) => name.toLowerCase().endsWith(EXTENSION) && !name.startsWith('.'))
      .map((name) => ({ id: idOf(name), path: join(this.folder, name) }))
  }

  #path(id: string): string {
    const usual = join(this.folder, id + EXTENSION)
    return existsSync(usual) ? usual : (this.#files().find((file) => file.id === id)?.path ?? usual)
  }

  /** The readable saves of the game with this seed, each as the host would write it. */
  #copiesOf(seed: string): { id: string; text: string }[] {
    return this.#files().flatMap((file) => {
      try {
        return headOf(file.path).includes(seed) ? { id: file.id, text: readAs(file).text } : []
      } catch {
        return []
      }
    })
  }
}

function idOf(fileName: string): string {
  const stem = fileName.slice(0, -EXTENSION.length)
  const isUsual = fileName.endsWith(EXTENSION) && idSchema.safeParse(stem).success
  return isUsual ? stem : hashOf(fileName).slice(0, 16)
}

function readAs({ id, path }: SaveFile): History {
  const history = readGame(path, Infinity)
  history.header.id = id
  return history
}

function headOf(path: string): Buffer {
  const head = Buffer.alloc(HEAD_BYTES)
  const file = openSync(path, 'r')
  try {
    return head.subarray(0, readSync(file, head))
  } finally {
    closeSync(file)
  }
}

function summarize(file: SaveFile, modified: Date): SaveSummary {
  const { id } = file
  const savedAt = modified.toISOString()
  try {
    const { game, holders, moves, match } = readAs(file)
    const players = holders.map(({ name, portrait }) => ({ name, portrait }))
    const result = match.result ?? null
    return { id, savedAt, problem: null, game: game.id, players, moves: moves.length, result }
  } catch (error) {
    return { id, savedAt, problem: forOwner(error) }
  }
}
