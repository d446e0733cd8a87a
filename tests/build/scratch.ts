import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export function newFolder() {
  // The space catches a path that is not quoted.
  return realpathSync(mkdtempSync(join(tmpdir(), 'backroom test-')))
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
}

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = newFolder()
  onTestFinished(() => removeFolder(folder))
  return folder
}
