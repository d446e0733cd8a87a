import { accessSync, constants } from 'node:fs'
import { delimiter, join } from 'node:path'

/** vitest's `context.skip`, or Playwright's `test.skip`. */
type Skip = (condition: boolean, reason: string) => void

/**
 * Ends a test that lacks its tool. It fails under CI, where a skip would go unnoticed, and is
 * skipped with the reason elsewhere. `whyMissing` is undefined when the tool is there.
 */
export function requireTool(skip: Skip, whyMissing: string | undefined) {
  if (whyMissing === undefined) return
  if (process.env.CI) throw new Error(`CI must have every tool, but ${whyMissing}`)
  skip(true, whyMissing)
}

/** For a tool that only Linux can have. Other systems skip the test, also under CI. */
export function requireLinuxTool(skip: Skip, whyMissing: string | undefined) {
  skip(process.platform !== 'linux', `this test needs Linux: ${whyMissing ?? 'so do its tools'}`)
  requireTool(skip, whyMissing)
}

/** The full path of a program that is on the PATH. */
export function findProgram(name: string) {
  const file = process.platform === 'win32' ? `${name}.exe` : name
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, file))
    .find(isExecutable)
}

/** Names those of these programs that are not on the PATH, as `whyMissing`. */
export function whyNotInstalled(...programs: string[]) {
  const missing = programs.filter((name) => !findProgram(name))
  return missing.length > 0 ? `not installed: ${missing.join(', ')}` : undefined
}

function isExecutable(path: string) {
  try {
    accessSync(path, constants.X_OK)
    return true
  } catch {
    return false
  }
}
