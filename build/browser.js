import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { posix, win32 } from 'node:path'
import { run } from './project.js'

/**
 * Where Chromium, Chrome or Edge may be, best first.
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]}
 */
export function browserPlaces(platform, env) {
  if (platform === 'win32') {
    const folders = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']]
    return [
      'Chromium/Application/chrome.exe',
      'Google/Chrome/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ].flatMap((program) => folders.flatMap((folder) => (folder ? win32.join(folder, program) : [])))
  }
  if (platform === 'darwin') {
    return ['Chromium', 'Google Chrome', 'Microsoft Edge'].flatMap((name) =>
      ['', env.HOME].map((home) => `${home}/Applications/${name}.app/Contents/MacOS/${name}`),
    )
  }
  const folders = (env.PATH ?? '').split(':')
  // Debian's build of Chromium with no window of its own does the same work on less CPU.
  const names = [
    'chromium-headless-shell',
    'chromium',
    'google-chrome',
    'microsoft-edge',
    'chromium-browser',
  ]
  return names.flatMap((name) => folders.map((folder) => posix.join(folder, name)))
}

/**
 * Ubuntu leaves a script in Chromium's place that only says to install a snap. On Windows the
 * question would open a window.
 * @param {string} path
 */
function works(path) {
  if (!existsSync(path)) return false
  return process.platform === 'win32' || spawnSync(path, ['--version']).status === 0
}

function installedBrowser() {
  return browserPlaces(process.platform, process.env).find(works)
}

async function debiansBrowser() {
  if (process.getuid?.() !== 0 || spawnSync('apt-get', ['--version']).status !== 0) return undefined
  const line = 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium'
  await run(line, { DEBIAN_FRONTEND: 'noninteractive' })
  return installedBrowser()
}

async function playwrightsBrowser() {
  if (!(await run('playwright install chromium --no-shell'))) return undefined
  const { chromium } = await import('@playwright/test')
  return chromium.executablePath()
}

/**
 * The browser for the tests, installed first if the machine has none.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser() {
  return (
    process.env.CHROMIUM_PATH ||
    installedBrowser() ||
    (await debiansBrowser()) ||
    (await playwrightsBrowser())
  )
}
