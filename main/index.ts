import { join } from 'node:path'
import { app, dialog } from 'electron'
import { hostCommand, hostOptions } from './cli/host'
import { keepAwake } from './desktop/awake'
import { askBeforeClosing } from './desktop/closing'
import { installMenu } from './desktop/menu'
import { bringForward, openWindow } from './desktop/window'
import { words } from './desktop/words'
import { startHost, type HostOptions } from './host'
import { makeFolder } from './saves/whole-file'

/** Those of `backroom host`. Chromium's own switches share the command line, and are let by. */
function readOptions(): HostOptions {
  const command = hostCommand().allowUnknownOption().allowExcessArguments()
  command.action(() => {}).parse(process.argv.slice(1), { from: 'user' })
  return hostOptions(command.opts())
}

async function start(): Promise<void> {
  const options = readOptions()

  // The lock follows this folder, which makes it one app for each data folder.
  const userData = join(options.dataDir, 'window')
  makeFolder(userData)
  app.setPath('userData', userData)
  if (!app.requestSingleInstanceLock()) return app.quit()
  app.commandLine.appendSwitch('no-proxy-server')

  const [host] = await Promise.all([startHost(options), app.whenReady()])
  app.on('will-quit', (event) => {
    event.preventDefault()
    void host.stop().finally(() => app.exit())
  })
  // On macOS too: a host with no window would be a table that nobody runs.
  app.on('window-all-closed', () => app.quit())

  installMenu(options.dataDir)
  keepAwake(host)
  const window = openWindow(host)
  askBeforeClosing(window, host)
  app.on('second-instance', () => bringForward(window))
}

// Not awaited: Electron holds `ready` back until this module has finished loading.
start().catch(async (error: Error) => {
  // Before `ready`, Linux shows no dialog and the language is not known.
  await app.whenReady()
  dialog.showErrorBox(words().cannotStart, error.message)
  app.exit(1)
})
