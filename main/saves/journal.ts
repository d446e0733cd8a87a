import { closeSync, fdatasyncSync, fstatSync, ftruncateSync, openSync, writeSync } from 'node:fs'
import { formatLine, type Entry } from './format'

/**
 * The open end of a saved game. Its calls block on purpose: nothing can come between checking a
 * move, saving it and telling it.
 */
export class Journal {
  readonly #file: number
  #length: number
  #ragged = false

  constructor(path: string) {
    // Not in append mode, in which Windows cannot cut a file short.
    this.#file = openSync(path, 'r+')
    this.#length = fstatSync(this.#file).size
  }

  /** Returns once the line is on the disk. If it throws, the line does not count. */
  append(entry: Entry): void {
    const line = Buffer.from(formatLine(entry))
    if (this.#ragged) this.#cut()
    try {
      for (let done = 0; done < line.length;) {
        done += writeSync(this.#file, line, done, line.length - done, this.#length + done)
      }
      fdatasyncSync(this.#file)
      this.#length += line.length
    } catch (error) {
      // Cut at once too, or a crash now would bring back a move that was refused.
      this.#ragged = true
      this.#cut()
      throw error
    }
  }

  #cut(): void {
    ftruncateSync(this.#file, this.#length)
    this.#ragged = false
  }

  close(): void {
    closeSync(this.#file)
  }
}
