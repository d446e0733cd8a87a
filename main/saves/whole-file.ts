import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync } from 'node:fs'
import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { codeOf } from '../problem'
import { writingIn } from './disk-error'

/** What Windows says while a virus scanner or an indexer is reading either file. */
const HELD = ['EPERM', 'EACCES', 'EBUSY']
const WAITS_MS = [10, 20, 40, 80, 160, 320]
const DRAFT = /\.jsonl?\.draft$/

/**
 * Readable by its user alone, in a folder that is made if need be. After a crash the file is the
 * old one or the new one, never half.
 */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const draft = `${path}.draft`
  const folder = dirname(path)
  makeFolder(folder)
  writingIn(folder, () => {
    try {
      writeFileSync(draft, content, { mode: 0o600, flush: true })
      renameOnceFree(draft, path)
    } finally {
      rmSync(draft, { force: true })
    }
    syncFolder(folder)
  })
}

/** Makes the folder and any that lead to it, for their user alone. */
export function makeFolder(path: string): void {
  writingIn(path, () => {
    const first = mkdirSync(path, { recursive: true, mode: 0o700 })
    if (first === undefined) return
    for (let made = resolve(path); made.startsWith(resolve(first)); made = dirname(made)) {
      syncFolder(dirname(made))
    }
  })
}

/** Removes what a killed `writeWhole` left in this folder, and in those directly inside it. */
export function clearDrafts(folder: string, depth = 1): void {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name)
      if (entry.isFile() && DRAFT.test(entry.name)) rmSync(path)
      else if (entry.isDirectory() && depth > 0) clearDrafts(path, depth - 1)
    }
  } catch {
    // A draft only takes up room, so a folder that refuses, such as lost+found, is left alone.
  }
}

/** A file's name is its folder's data. Windows cannot sync a folder, and journals names anyway. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return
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
