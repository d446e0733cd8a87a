import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

export const ELECTRON_PACKAGE = resolve('node_modules', 'electron')

/**
 * Where Electron's downloader has put the binary, if it has. Importing `electron` would tell
 * too, but would start the download.
 * @returns {string | undefined}
 */
export function electronBinary() {
  const note = join(ELECTRON_PACKAGE, 'path.txt')
  if (!existsSync(note)) return undefined
  const binary = join(ELECTRON_PACKAGE, 'dist', readFileSync(note, 'utf8'))
  return existsSync(binary) ? binary : undefined
}

/**
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 */
export function hasDisplay(platform, env) {
  if (platform === 'darwin' || platform === 'win32') return !env.SSH_CONNECTION
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)
}
