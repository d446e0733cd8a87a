import { appendFileSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Log } from '../problem'
import { makeFolder } from '../saves/whole-file'

const MOST_BYTES = 1_000_000

/** Writes to the terminal and to `backroom.log`. A full log becomes `backroom.old.log`. */
export function logTo(folder: string): Log {
  const file = join(folder, 'backroom.log')
  makeFolder(folder)
  return (message) => {
    console.error(message)
    try {
      // Again, in case it was removed while the app ran.
      makeFolder(folder)
      const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0
      if (size > MOST_BYTES) renameSync(file, join(folder, 'backroom.old.log'))
      appendFileSync(file, `${new Date().toISOString()} ${message}\n`, { mode: 0o600 })
    } catch (error) {
      // A full disk is often what is being logged, and the handler of uncaught errors must not throw.
      console.error(`The log could not be written. ${String(error)}`)
    }
  }
}
