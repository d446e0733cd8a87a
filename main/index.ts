import { join } from 'node:path'
import { app, nativeTheme } from 'electron'
import { hostCommand, hostOptions } from './cli/host'
import {
  explainCannotStart,
  explainHostStopped,
  logUncaughtErrors,
  reloadCrashedPages,
} from './desktop/failures'
import { keepAwake } from './desktop/keep-awake'
import { logTo } from './desktop/log-file'
import { installMenus } from './desktop/menu'
import { openOwnerWindow } from './desktop/owner-window'
import { bringForward } from './desktop/window'
import { startHost, type HostOptions } from './host'
import type { Log } from './problem'
import { makeFolder } from './saves/whole-file'

/** The `appId` in electron-builder.yml. Windows shows notifications only under the installed id. */
const APP_ID = 'games.backroom.Backroom'

let log: Log = console.error

/** The flags of `backroom host`. Unknown ones pass, since Chromium's share the command line. */
function readOptions(): HostOptions {
  const command = hostCommand().allowUnknownOption().allowExcessArguments()
  command.action(() => {}).parse(process.argv.slice(1), { from: 'user' })
  return hostOptions(command.opts())
}

async function start(): Promise<void> {
  const options = readOptions()
  const folders = { data: options.dataDir, logs: join(options.dataDir, 'logs') }

  // The single-instance lock follows this folder, which makes it one app for each data folder.
  const userData = join(folders.data, 'window')
  makeFolder(userData)
  app.setPath('userData', userData)
  if (!app.requestSingleInstanceLock()) return app.quit()

  log = logTo(folders.logs)
  logUncaughtErrors(log)
  reloadCrashedPages(log)
  app.commandLine.appendSwitch('no-proxy-server')
  if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId(APP_ID)

  const onStopped = (): void => void explainHostStopped(window)
  const [host] = await Promise.all([startHost({ ...options, log, onStopped }), app.whenReady()])
  app.on('will-quit', (event) => {
    event.preventDefault()
    void host.stop().finally(() => app.exit())
  })
  // On macOS too: a host with no window would be a table that nobody runs.
  app.on('window-all-closed', () => app.quit())

  // The page is always dark, so the title bar, menus and dialogs are too.
  nativeTheme.themeSource = 'dark'
  installMenus(folders)
  keepAwake(host)
  const window = openOwnerWindow(host, log)
  app.on('second-instance', () => bringForward(window))
  // Windows skips `will-quit` when it shuts down.
  window.on('session-end', () => void host.stop())
}

// Not awaited: Electron holds `ready` back until this module has finished loading.
start().catch(async (error: Error) => {
  log(`Backroom cannot start. ${error.message}`)
  await explainCannotStart(error)
  app.exit(1)
})
