import { diskCause, type DiskCause } from '#engine/protocol/disk-causes'
import { codeOf } from '../problem'

const WORDS: Record<DiskCause, string> = {
  full: 'the disk is full',
  readOnly: 'the disk is read-only',
  denied: 'this user has no permission to write there',
  missing: 'its drive is gone, or a file and a folder have the same name',
  busy: 'another program is holding the file',
  failing: 'the disk reports a fault',
}

/** A failed write, with its folder and its cause in words. `code` is the system's, such as ENOSPC. */
export class DiskError extends Error {
  readonly code: string | undefined

  constructor(folder: string, error: unknown) {
    const code = codeOf(error)
    const cause = diskCause(code)
    const why = cause ? `${WORDS[cause]} (${code})` : (error as Error).message
    super(`The folder ${folder} cannot be written: ${why}.`, { cause: error })
    this.code = code
  }
}

/** Runs a write in this folder, and turns its failure into a `DiskError`. */
export function writingIn<Result>(folder: string, write: () => Result): Result {
  try {
    return write()
  } catch (error) {
    throw error instanceof DiskError ? error : new DiskError(folder, error)
  }
}
