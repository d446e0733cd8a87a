import { closeSync, fdatasyncSync, fstatSync, fsyncSync, ftruncateSync, openSync } from 'node:fs'
import { readFileSync, statSync, writeSync, type Stats } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { hashOf } from '../ids'
import { writingIn } from './disk-error'
import { formatLine, type Entry } from './format'
import { syncFolder, writeWhole } from './whole-file'

/** How soon a file that is changed between two moves is put right. */
const CHECK_EVERY_MS = 1000
const APPEND_TRIES = 3

/**
 * An append-only file that stays whole, whatever a sync tool or a person does to it or its folders:
 * the journal holds all of its text, and writes it again when the file is not as it left it.
 * Its calls block on purpose, so nothing can come between checking a move, saving it and telling it.
 */
export class Journal<Line = Entry> {
  readonly #path: string
  readonly #format: (line: Line) => string
  readonly #timer: NodeJS.Timeout
  #text: string
  /** The file as it was left, holding exactly `#text`. Undefined if that is in doubt. */
  #written: Stats | undefined

  /** The file must exist, and end with a whole line. */
  constructor(path: string, format = formatLine as (line: Line) => string) {
    this.#path = path
    this.#format = format
    this.#written = statSync(path)
    this.#text = readFileSync(path, 'utf8')
    this.#timer = setInterval(() => this.#tryToRestore(), CHECK_EVERY_MS).unref()
  }

  /** Returns once the line is on the disk. If it throws a `DiskError`, the line does not count. */
  append(entry: Line): void {
    const line = this.#format(entry)
    writingIn(dirname(this.#path), () => {
      for (let tries = 0; tries < APPEND_TRIES; tries++) {
        if (this.#write(Buffer.from(line), this.#restore())) return void (this.#text += line)
      }
      throw Object.assign(new Error('The file keeps being replaced'), { code: 'EBUSY' })
    })
  }

  /** For a line that counts even on a full disk. It is written now, or else as soon as it can be. */
  appendWhenPossible(entry: Line): void {
    this.#text += this.#format(entry)
    this.#written = undefined
    this.#tryToRestore()
  }

  close(): void {
    clearInterval(this.#timer)
    this.#tryToRestore()
  }

  /** False if the file was replaced meanwhile, so that the line went to one that has no name. */
  #write(line: Buffer, before: Stats): boolean {
    // Not in append mode, in which Windows cannot cut a file short.
    const file = openSync(this.#path, 'r+')
    try {
      if (!isSame(before, fstatSync(file))) return false
      appendOrCut(file, line, before.size)
    } finally {
      closeSync(file)
    }
    const after = statSync(this.#path, { throwIfNoEntry: false })
    const landed = after?.ino === before.ino && after.size === before.size + line.length
    this.#written = landed ? after : undefined
    return landed
  }

  /** Makes the file hold exactly the text, and returns how it then stands. */
  #restore(): Stats {
    const found = statSync(this.#path, { throwIfNoEntry: false })
    if (found && this.#written && isSame(found, this.#written)) return found
    const text = found && readFileSync(this.#path, 'utf8')
    if (text === this.#text) syncFile(this.#path)
    else {
      if (text !== undefined && !this.#text.startsWith(wholeLines(text))) this.#keepBeside(text)
      writeWhole(this.#path, this.#text)
    }
    return (this.#written = statSync(this.#path))
  }

  #tryToRestore(): void {
    try {
      this.#restore()
    } catch {
      // The next check tries again, and the next append reports the cause.
    }
  }

  /** Lines that are not ours may be moves from another machine, so they are never written over. */
  #keepBeside(text: string): void {
    const extension = extname(this.#path)
    const name = `${basename(this.#path, extension)}-conflict-${hashOf(text).slice(0, 8)}`
    writeWhole(join(dirname(this.#path), name + extension), text)
  }
}

function appendOrCut(file: number, line: Buffer, end: number): void {
  try {
    for (let done = 0; done < line.length;) {
      done += writeSync(file, line, done, line.length - done, end + done)
    }
    fdatasyncSync(file)
  } catch (error) {
    // Cut at once, or a crash now would bring back a move that was refused.
    ftruncateSync(file, end)
    throw error
  }
}

/** Whoever put an equal copy in the file's place may not have synced it. */
function syncFile(path: string): void {
  const file = openSync(path, 'r+')
  try {
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
  syncFolder(dirname(path))
}

function isSame(a: Stats, b: Stats): boolean {
  return a.ino === b.ino && a.size === b.size && a.mtimeMs === b.mtimeMs && a.ctimeMs === b.ctimeMs
}

function wholeLines(text: string): string {
  return text.slice(0, text.lastIndexOf('\n') + 1)
}
