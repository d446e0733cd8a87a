import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import envPaths from 'env-paths'
import lockfile from 'proper-lockfile'
import { newId } from '../ids'
import { codeOf } from '../problem'

const SIGNATURE = /^host\.(\d+)\.\w+$/

// Node ignores this signal, so that a write past a size limit fails as on a full disk. The lock
// library's exit hook would make it fatal again, unless somebody else is listening.
process.on('SIGXFSZ', () => {})

export function defaultDataFolder(): string {
  return envPaths('backroom', { suffix: '' }).data
}

/** Takes the folder for this host alone, and returns the way to let go of it. */
export function holdDataFolder(folder: string, onLost: () => void): () => void {
  const lockfilePath = join(folder, 'host.lock')
  const signature = `host.${process.pid}.${newId()}`
  const remove = (file: string): void => rmSync(join(folder, file), { force: true })
  mkdirSync(folder, { recursive: true, mode: 0o700 })

  // A killed host's lock goes stale in the end, but its guests are waiting now. Each host signs in
  // before it locks, so that no kill can leave a lock whose holder is unknown.
  writeFileSync(join(folder, signature), '')
  const wasLocked = existsSync(lockfilePath)
  const others = readdirSync(folder).filter((file) => SIGNATURE.test(file) && file !== signature)
  if (wasLocked && others.every(hasEnded)) rmSync(lockfilePath, { recursive: true, force: true })

  let held = true
  const onCompromised = (): void => {
    held = false
    onLost()
  }
  try {
    lockfile.lockSync(folder, { lockfilePath, stale: 30_000, update: 5000, onCompromised })
  } catch (error) {
    remove(signature)
    if (codeOf(error) !== 'ELOCKED') throw error
    throw new Error(`Another Backroom is using the data folder ${folder}.`, { cause: error })
  }
  others.forEach(remove)

  return () => {
    if (held) lockfile.unlockSync(folder, { lockfilePath })
    remove(signature)
  }
}

function hasEnded(signature: string): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    process.kill(Number(SIGNATURE.exec(signature)?.[1]), 0)
    return false
  } catch (error) {
    return codeOf(error) === 'ESRCH'
  }
}
