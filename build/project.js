// These scripts run before anything is installed, so they are plain JavaScript on Node alone.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/**
 * Runs a line in the system's shell, which also finds `npm.cmd` on Windows.
 * @param {string} line
 * @param {NodeJS.ProcessEnv} [env] Added to our own.
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export async function run(line, env) {
  const child = spawn(line, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } })
  const [code] = await once(child, 'close')
  return code === 0
}

/**
 * @param {string} cause
 * @returns {never}
 */
export function giveUp(cause) {
  console.error(cause)
  process.exit(1)
}

/**
 * Vite's own requirement.
 * @param {string} version
 */
export function canBuildOn(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)
}

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {}
}

/** npm writes its own record of `node_modules` last, so an install cut short does not count. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json')
  return Object.entries(packagesIn('package-lock.json'))
    .filter(([path, { optional }]) => path !== '' && !optional)
    .every(([path, { version }]) => path in installed && installed[path]?.version === version)
}

/** Installs what the lock file names, unless it is all there. */
export async function install() {
  if (!canBuildOn(process.versions.node)) {
    giveUp(`Backroom needs Node 22.12 or later, or 20.19 or a later 20, not ${process.version}.`)
  }
  if (isInstalled()) return
  console.log('Installing the packages…')
  const line = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'
  if (!(await run(line))) giveUp('The packages could not be installed.')
}
