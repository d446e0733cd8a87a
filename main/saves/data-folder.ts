import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import envPaths from 'env-paths'
import lockfile from 'proper-lockfile'
import { codeOf } from '../problem'

// Node ignores this signal, so that a write past a size limit fails as on a full disk. The lock
// library's exit hook would make it fatal again, unless somebody else is listening.
process.on('SIGXFSZ', () => {})

export function defaultDataFolder(): string {
  return envPaths('backroom', { suffix: '' }).data
}

/** Takes the folder for this host alone, and returns the way to let go of it. */
export function holdDataFolder(folder: string, onLost: () => void): () => void {
  const lockfilePath = join(folder, 'host.lock')
  const pidFile = join(folder, 'host.pid')
  mkdirSync(folder, { recursive: true, mode: 0o700 })

  // A killed host's lock goes stale in the end, but its guests are waiting now.
  if (existsSync(pidFile) && hasEnded(Number(readFileSync(pidFile, 'utf8')))) {
    rmSync(pidFile, { force: true })
    rmSync(lockfilePath, { recursive: true, force: true })
  }

  let held = true
  const onCompromised = (): void => {
    held = false
    onLost()
  }
  try {
    lockfile.lockSync(folder, { lockfilePath, stale: 30_000, update: 5000, onCompromised })
  } catch (error) {
    if (codeOf(error) !== 'ELOCKED') throw error
    throw new Error(`Another Backroom is using the data folder ${folder}.`, { cause: error })
  }
  writeFileSync(pidFile, String(process.pid))

  return () => {
    if (!held) return
    rmSync(pidFile, { force: true })
    lockfile.unlockSync(folder, { lockfilePath })
  }
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    process.kill(pid, 0)
    return false
  } catch (error) {
    return codeOf(error) === 'ESRCH'
  }
}
