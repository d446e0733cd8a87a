import { existsSync } from 'node:fs'
import { browserPlaces } from '../../../build/browser.js'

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
  const installed = browserPlaces(process.platform, process.env).find(existsSync)
  return { executablePath: process.env.CHROMIUM_PATH || installed, args: QUIET }
}

/** `HostProcess` options for a host whose deals are the same in every run, and which obeys LAG_MS. */
export const REPEATABLE = {
  seed: process.env.DEAL ?? '1',
  node: ['--import', new URL('network-lag.js', import.meta.url).href],
}
