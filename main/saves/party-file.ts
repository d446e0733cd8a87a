import * as z from 'zod'
import { NestedKeyDiff } from '../key-diff'
import { allPeople, allTables, partySchema, personWithId, type PartyState } from '../party/state'
import { peopleAt } from '../table/seats/occupants'
import { asciiLine, damaged, linesOf, refuseNewer } from './format'
import { Journal } from './journal'
import { writeWhole } from './whole-file'

const PARTY_FORMAT = 1
/** Every visitor and game adds lines, which the journal also holds in memory. Past this they become one. */
const MOST_LINES = 100

const header = partySchema
  .pick({ id: true, startedAt: true })
  .extend({ backroomParty: z.literal(PARTY_FORMAT) })
const entries = z.record(z.string(), z.unknown()).default({})
const change = z.strictObject({ evening: entries, people: entries, tables: entries })

/** A party on disk: a header, then a line for each change with the entries that it changed. */
export class PartyFile {
  #journal: Journal<string> | undefined
  #diff = new NestedKeyDiff()
  #lines = 0
  #saved: PartyState | undefined

  constructor(readonly path: string) {}

  /** Returns once the state is on the disk. If it throws, the file is as it was. */
  save(state: PartyState): void {
    this.#write(state, (journal, line) => journal.append(line))
  }

  /** For a state that counts even on a full disk. It is written as soon as it can be. */
  saveWhenPossible(state: PartyState): void {
    try {
      this.#write(state, (journal, line) => journal.appendWhenPossible(line))
    } catch {
      // There is no file yet. The next save writes the whole party, and reports the cause.
    }
  }

  close(): void {
    this.#journal?.close()
    this.#journal = undefined
  }

  #write(state: PartyState, append: (journal: Journal<string>, line: string) => void): void {
    // A lobby in which nobody has given a name is not worth a file.
    if (!this.#saved && !hasNames(state)) return
    if (!this.#journal || this.#lines >= MOST_LINES) return this.#writeWhole(state)
    const line = this.#changesIn(state)
    try {
      if (line) append(this.#journal, line)
    } catch (error) {
      if (this.#saved) this.#changesIn(this.#saved)
      throw error
    }
    this.#saved = state
    if (line) this.#lines++
  }

  #writeWhole(state: PartyState): void {
    const { id, startedAt } = state
    this.close()
    this.#diff = new NestedKeyDiff()
    const first = JSON.stringify({ backroomParty: PARTY_FORMAT, id, startedAt })
    writeWhole(this.path, asciiLine(first) + asciiLine(this.#changesIn(state) ?? '{}'))
    this.#journal = new Journal(this.path, asciiLine)
    this.#saved = state
    this.#lines = 0
  }

  #changesIn({ evening, people, tables }: PartyState): string | undefined {
    const changes = this.#diff.next({ evening, people, tables })
    return changes.length > 0 ? `{${changes.join()}}` : undefined
  }
}

function hasNames(state: PartyState): boolean {
  return allPeople(state).some(({ name }) => name !== null)
}

/** Adds a party's lines up, or says at which one it stops making sense. A torn last line is left out. */
export function parseParty(bytes: Uint8Array): PartyState {
  const [first, ...rest] = linesOf(new TextDecoder().decode(bytes))
  refuseNewer(first?.value, 'backroomParty', PARTY_FORMAT)
  const known = header.safeParse(first?.value).data
  if (!known) throw damaged(1, 'it is not the header of a Backroom party')

  const sum = change.parse({})
  for (const { line, value } of rest) {
    const changed = change.safeParse(value).data
    if (!changed) throw damaged(line, 'it is not a change to the party')
    for (const key of change.keyof().options) sum[key] = { ...sum[key], ...changed[key] }
  }
  const present = (all: object): object =>
    Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null))
  const state = partySchema.safeParse({
    ...known,
    evening: sum.evening,
    people: present(sum.people),
    tables: present(sum.tables),
  }).data
  if (!state || !isConsistent(state))
    throw damaged(rest.at(-1)?.line ?? 1, 'its lines do not add up to a party')
  return state
}

function isConsistent(state: PartyState): boolean {
  const tables = allTables(state)
  return (
    tables.length > 0 &&
    tables.every((table) => state.tables[table.number] === table) &&
    allPeople(state).every((who) => state.people[who.id] === who) &&
    tables.every((table) =>
      peopleAt(table).every((id) => personWithId(state, id)?.table === table.number),
    ) &&
    state.evening.queue.every((id) => personWithId(state, id))
  )
}
