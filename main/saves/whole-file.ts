import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** Readable by its user alone. After a crash the file is the old one or the new one, never half. */
export function writeWhole(path: string, text: string): void {
  const draft = `${path}.draft`
  try {
    writeFileSync(draft, text, { mode: 0o600, flush: true })
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
  // The new name is the folder's data. Windows cannot sync a folder, and journals names anyway.
  if (process.platform === 'win32') return
  const folder = openSync(dirname(path), 'r')
  try {
    fsyncSync(folder)
  } finally {
    closeSync(folder)
  }
}
