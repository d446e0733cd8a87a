import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  type Stats,
} from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { EveningSummary } from '#engine/protocol/owner-messages'
import { allPeople, allTables, hasStake, portraitOf, type PartyState } from '../party/state'
import { forOwner, Problem, type Log } from '../problem'
import { saveOf } from '../table/state'
import { EXTENSION } from './game-file'
import { parseParty, PartyFile } from './party-file'
import type { SaveStore } from './save-store'

const FILE_NAME = /^([0-9a-f]{16})\.jsonl$/

interface Listed {
  /** The file's time and size when it was read. */
  stamp: string
  summary: EveningSummary
  /** The games on its tables. */
  saves: string[]
}

/** The folder of saved parties. A party's id is its file's name. */
export class PartyStore {
  #listed = new Map<string, Listed>()

  constructor(
    readonly folder: string,
    readonly games: SaveStore,
  ) {}

  #path(id: string): string {
    return join(this.folder, id + EXTENSION)
  }

  has(id: string): boolean {
    return existsSync(this.#path(id))
  }

  read(id: string): PartyState {
    if (!this.has(id)) throw new Problem('noSuchSave')
    return { ...parseParty(readFileSync(this.#path(id))), id }
  }

  /** Undefined if it has no file. A damaged file is renamed, so that its games can still be resumed. */
  readOrSetAside(id: string, log: Log): PartyState | undefined {
    try {
      return this.has(id) ? this.read(id) : undefined
    } catch (error) {
      if (!(error instanceof Problem) || error.reason !== 'saveDamaged') throw error
      const aside = this.#path(`${id}-unread-${Date.now()}`)
      renameSync(this.#path(id), aside)
      log(`${error.message} This party's file has been set aside as ${aside}.`)
    }
  }

  open(id: string): PartyFile {
    return new PartyFile(this.#path(id))
  }

  delete(id: string): void {
    rmSync(this.#path(id), { force: true })
  }

  /** Newest first. */
  files(): { id: string; stats: Stats }[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .flatMap((name) => {
        const id = FILE_NAME.exec(name)?.[1]
        const stats = id && statSync(this.#path(id), { throwIfNoEntry: false })
        return stats ? { id, stats } : []
      })
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)
  }

  /** The parties of two people or more, newest first. Between two files the tables get a turn. */
  async list(): Promise<EveningSummary[]> {
    const listed = new Map<string, Listed>()
    for (const { id, stats } of this.files()) {
      const stamp = `${stats.mtimeMs} ${stats.size}`
      const known = this.#listed.get(id)
      if (known?.stamp !== stamp) await nextTurn()
      listed.set(
        id,
        known?.stamp === stamp ? known : { stamp, ...this.#summarize(id, stats.mtime) },
      )
    }
    this.#listed = listed
    return [...listed.values()]
      .filter(({ summary }) => summary.problem || summary.people.length > 1)
      .map(({ summary, saves }) => {
        // A move changes only its game's file.
        const times = [
          Date.parse(summary.savedAt),
          ...saves.map((save) => this.games.modifiedMs(save)),
        ]
        return { ...summary, savedAt: new Date(Math.max(...times)).toISOString() }
      })
  }

  #summarize(id: string, modified: Date): Omit<Listed, 'stamp'> {
    const savedAt = modified.toISOString()
    try {
      const state = this.read(id)
      const people = allPeople(state).flatMap((who) => {
        const { name, night, score } = who
        return name !== null && hasStake(state, who)
          ? { name, portrait: portraitOf(state, who), night, score }
          : []
      })
      const { startedAt, evening } = state
      const ended = evening.status === 'ended' || evening.status === 'closed'
      const tables = allTables(state).map(({ game }) => game)
      const saves = allTables(state).flatMap((table) => saveOf(table) ?? [])
      return { summary: { id, savedAt, problem: null, startedAt, ended, tables, people }, saves }
    } catch (error) {
      return { summary: { id, savedAt, problem: forOwner(error) }, saves: [] }
    }
  }
}
