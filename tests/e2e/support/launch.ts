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

/** Node's flags for a host whose deals are the same in every run. */
export const RIGGED = ['--import', new URL('rigging.js', import.meta.url).href]
