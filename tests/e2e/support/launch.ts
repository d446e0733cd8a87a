import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Without these, Chromium calls home as it starts. */
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

export function launchOptions() {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'))
  return { executablePath: process.env.CHROMIUM_PATH || onPath.find(existsSync), args: QUIET }
}
