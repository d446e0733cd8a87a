import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

const ELECTRON_PACKAGE = resolve('node_modules', 'electron')

/**
 * Where the binary is, if it is there. Importing `electron` would tell too, but would start the
 * download. `ELECTRON_OVERRIDE_DIST_PATH` is Electron's own way to name another runtime's folder.
 * @returns {string | undefined}
 */
export function electronBinary() {
  const note = join(ELECTRON_PACKAGE, 'path.txt')
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH || join(ELECTRON_PACKAGE, 'dist')
  const binary = join(folder, existsSync(note) ? readFileSync(note, 'utf8') : 'electron')
  return existsSync(binary) ? binary : undefined
}

/**
 * Downloads the pinned Electron the first time, and throws the reason if that fails.
 * @returns {string} The path of the binary.
 */
export function fetchElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!electronBinary() && !override) {
    console.log('Fetching Electron…')
    spawnSync(process.execPath, [join(ELECTRON_PACKAGE, 'install.js')], { stdio: 'inherit' })
  }
  const binary = electronBinary()
  if (binary) return binary
  if (override)
    throw new Error(`ELECTRON_OVERRIDE_DIST_PATH names ${override}, which has no Electron`)
  const oldNode = process.version.startsWith('v20.') ? ' and Node 22.12 or later' : ''
  throw new Error(`Electron could not be downloaded, which takes the internet${oldNode}`)
}

/**
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 */
export function hasDisplay(platform, env) {
  if (platform === 'darwin' || platform === 'win32') return !env.SSH_CONNECTION
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)
}
