import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app, screen, type BrowserWindow } from 'electron'
import type { Host } from '../host'
import type { Log } from '../problem'
import { answerBridge } from './bridge'
import { confirmClose } from './confirm-close'
import { t } from './messages'
import { createWindow } from './window'
import { readWindowState, trackWindowState } from './window-state'
import { enableZoom } from './zoom'

/** The app's main window, and the only one that gets the owner's key. */
export function openOwnerWindow(host: Host, log: Log): BrowserWindow {
  const { origin } = new URL(host.ownerLink)
  const stateFile = join(app.getPath('userData'), 'window-state.json')
  const workAreas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((d) => d.workArea)
  const { bounds, maximized, fullScreen } = readWindowState(stateFile, workAreas)

  const preload = fileURLToPath(new URL('../preload/index.cjs', import.meta.url))
  const window = createWindow(`${origin}/`, { ...bounds, webPreferences: { preload } })
  if (maximized) window.maximize()
  if (fullScreen) window.setFullScreen(true)
  trackWindowState(window, stateFile, log)

  enableZoom(window.webContents)
  answerBridge(window, host)
  confirmClose(window, host)
  // The save dialog's title would be the blob's address.
  window.webContents.session.on('will-download', (_, item) => {
    item.setSaveDialogOptions({ title: t('saveGame') })
  })
  return window
}
