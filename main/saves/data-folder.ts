import { once } from 'node:events'
import { accessSync, constants, realpathSync, rmSync, statSync } from 'node:fs'
import { connect, createServer, type Server } from 'node:net'
import { join } from 'node:path'
import envPaths from 'env-paths'
import { hashOf } from '../ids'
import { codeOf } from '../problem'
import { DiskError, writingIn } from './disk-error'
import { clearDrafts, makeFolder } from './whole-file'

const CHECK_EVERY_MS = 1000
/** The longest path of a Unix socket that macOS takes. A longer one is cut short in silence. */
const SOCKET_PATH_BYTES = 103
const WINDOWS = process.platform === 'win32'

class FolderInUse extends Error {
  constructor(folder: string) {
    super(`Another Backroom is using the data folder ${folder}.`)
  }
}

export interface FolderListeners {
  /** The lock was removed, and another host took the folder before this one could take it back. */
  onLost(): void
  /** The lock was removed, perhaps with the whole folder, and has been taken again. */
  onRetaken(): void
}

export function defaultDataFolder(): string {
  return envPaths('backroom', { suffix: '' }).data
}

/**
 * Takes the folder for this host alone, and returns the way to let go of it.
 *
 * The lock is a local socket that the host listens on. The system closes it however the process
 * ends, so no process id and no file's age has to be trusted, and it answers while the host sleeps.
 */
export async function holdDataFolder(
  folder: string,
  { onLost, onRetaken }: FolderListeners,
): Promise<() => void> {
  let lock = await takeLock(folder)
  let released = false
  let timer = setTimeout(check, CHECK_EVERY_MS).unref()
  clearDrafts(folder)

  async function check(): Promise<void> {
    try {
      if (!isInPlace(lock)) {
        lock = await takeLock(folder, lock)
        if (released) return void lock.server.close()
        onRetaken()
      }
    } catch (error) {
      if (error instanceof FolderInUse && !released) return onLost()
      // The folder cannot be written for now. Each save that fails says why.
    }
    if (!released) timer = setTimeout(check, CHECK_EVERY_MS).unref()
  }

  return () => {
    released = true
    clearTimeout(timer)
    // Closing removes whatever is at the socket's path, which may by now be another host's lock.
    if (isInPlace(lock)) lock.server.close()
  }
}

interface Lock {
  server: Server
  address: string
  inode: number | undefined
}

function inodeAt(address: string): number | undefined {
  return WINDOWS ? 0 : statSync(address, { throwIfNoEntry: false })?.ino
}

function isInPlace({ server, address, inode }: Lock): boolean {
  try {
    return server.listening && inodeAt(address) === inode
  } catch {
    return false
  }
}

/** In the folder, where other containers see it too, unless no socket can be made there. */
function lockAddresses(folder: string): string[] {
  const name = `backroom-${hashOf(realpathSync.native(folder)).slice(0, 16)}.lock`
  if (WINDOWS) return [`\\\\.\\pipe\\${name}`]
  const addresses = [join(folder, 'host.lock'), join('/tmp', name)]
  return addresses.filter((address) => Buffer.byteLength(address) <= SOCKET_PATH_BYTES)
}

async function takeLock(folder: string, removed?: Lock): Promise<Lock> {
  makeFolder(folder)
  const addresses = lockAddresses(folder)
  for (const address of addresses) if (await answers(address)) throw new FolderInUse(folder)
  writingIn(folder, () => accessSync(folder, constants.W_OK))
  removed?.server.close()

  let failure: unknown
  for (const address of addresses) {
    const server = createServer((caller) => caller.destroy()).unref()
    try {
      // Nothing answers here, so whatever has the name was left by a host that was killed.
      if (!WINDOWS) rmSync(address, { recursive: true, force: true })
      await once(server.listen(address), 'listening')
      // Running out of descriptors fails one `accept`, and the lock still holds.
      server.on('error', () => {})
      return { server, address, inode: inodeAt(address) }
    } catch (error) {
      if (codeOf(error) === 'EADDRINUSE') throw new FolderInUse(folder)
      failure ??= error
    }
  }
  throw new DiskError(folder, failure)
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address)
  // EAGAIN is a holder that is asleep, with a full queue of callers.
  const answered = await once(socket, 'connect').then(Boolean, (e) => codeOf(e) === 'EAGAIN')
  socket.destroy()
  return answered
}
