// `npm start`: installs, builds, and opens the app, or else runs the host without a window.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { electronBinary, fetchElectron, hasDisplay } from './electron-binary.js'
import { explainFailure, linuxFacts } from './electron-failure.js'
import { giveUp, install, run } from './project.js'

const flags = process.argv.slice(2)
const display = hasDisplay(process.platform, process.env)

/** Ends when the app is closed, and throws if it fails. */
async function runApp() {
  if (!display) throw new Error('there is no display')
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
  process.argv = [process.execPath, command, 'host', ...flags, ...(display ? ['--open'] : [])]
  await import(pathToFileURL(command).href)
}

await install()
console.log('Building…')
if (!(await run('npm run --silent build'))) giveUp('The build failed.')
await runApp().catch((/** @type {Error} */ { message }) => {
  console.log(`\nNo window: ${message}.`)
  const binary = display && process.platform === 'linux' && electronBinary()
  const explanation = binary && explainFailure(linuxFacts(binary))
  if (explanation) console.log(explanation)
  console.log('\nStarting the host for a browser instead.')
  return runHost()
})
