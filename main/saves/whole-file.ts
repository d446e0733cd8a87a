import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { codeOf } from '../problem'

/** What Windows says while a virus scanner or an indexer is reading either file. */
const HELD = ['EPERM', 'EACCES', 'EBUSY']
const WAITS_MS = [10, 20, 40, 80, 160, 320]

/** Readable by its user alone. After a crash the file is the old one or the new one, never half. */
export function writeWhole(path: string, text: string): void {
  const draft = `${path}.draft`
  try {
    writeFileSync(draft, text, { mode: 0o600, flush: true })
    renameOnceFree(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
  // The new name is the folder's data. Windows cannot sync a folder, and journals names anyway.
  if (process.platform !== 'win32') syncFolder(dirname(path))
}

function renameOnceFree(from: string, to: string): void {
  for (const wait of WAITS_MS) {
    try {
      return renameSync(from, to)
    } catch (error) {
      if (!HELD.includes(codeOf(error) ?? '')) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait)
    }
  }
  renameSync(from, to)
}

function syncFolder(path: string): void {
  const folder = openSync(path, 'r')
  try {
    fsyncSync(folder)
  } catch (error) {
    // Some network and shared folders cannot be synced either.
    if (codeOf(error) !== 'EINVAL' && codeOf(error) !== 'ENOTSUP') throw error
  } finally {
    closeSync(folder)
  }
}
