// `npm start`: installs, builds, and opens the app, or else runs the host without a window.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ELECTRON_PACKAGE, electronBinary, hasDisplay } from './electron-binary.js'
import { giveUp, install, run } from './project.js'

const flags = process.argv.slice(2)

/** @returns {string} The path of the binary. */
function fetchElectron() {
  if (!electronBinary()) {
    console.log('Fetching Electron…')
    spawnSync(process.execPath, [join(ELECTRON_PACKAGE, 'install.js')], { stdio: 'inherit' })
  }
  const binary = electronBinary()
  if (binary) return binary
  const oldNode = process.version.startsWith('v20.') ? ' and Node 22.12 or later' : ''
  throw new Error(`Electron could not be downloaded, which takes the internet${oldNode}`)
}

/** Ends when the app is closed, and throws if it fails. */
async function runApp() {
  if (!hasDisplay(process.platform, process.env)) throw new Error('there is no display')
  // Editors' terminals set this, and it would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const app = spawn(fetchElectron(), ['.', ...flags], { stdio: 'inherit', env })

  let stopped = false
  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    stopped = true
    // Ctrl-C reaches the app by itself, and a second signal would cut its clean stop short.
    if (signal === 'SIGTERM') app.kill()
  }
  process.on('SIGINT', stop).on('SIGTERM', stop)
  const [code, signal] = await once(app, 'close').finally(() => {
    process.off('SIGINT', stop).off('SIGTERM', stop)
  })
  if (code !== 0 && !stopped) throw new Error(`Electron ended with ${signal ?? `code ${code}`}`)
}

/** In this very process, so that whatever stops `npm start` stops the host. */
async function runHost() {
  const command = resolve('out', 'main', 'backroom.js')
  process.argv = [process.execPath, command, 'host', ...flags]
  await import(pathToFileURL(command).href)
}

await install()
console.log('Building…')
if (!(await run('npm run --silent build'))) giveUp('The build failed.')
await runApp().catch((/** @type {Error} */ { message }) => {
  console.log(`No window: ${message}. Starting the host for a browser instead.`)
  return runHost()
})
