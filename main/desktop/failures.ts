import { inspect } from 'node:util'
import { app, dialog, type BrowserWindow } from 'electron'
import type { Log } from '../problem'
import { t } from './messages'

/** A page that crashes again within this time is not reloaded, or it could do so for ever. */
const CRASH_LOOP_MS = 5000

/** Without these handlers Electron shows a blocking box, and the host stalls behind it. */
export function logUncaughtErrors(log: Log): void {
  process.on('uncaughtException', (error) => log(`Uncaught error: ${inspect(error)}`))
  process.on('unhandledRejection', (error) => log(`Unhandled rejection: ${inspect(error)}`))
  // A terminal that has been closed would make each logged line another uncaught error.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
}

/** The host outlives a crashed page, and the reloaded page takes its seat again. */
export function reloadCrashedPages(log: Log): void {
  app.on('web-contents-created', (_, contents) => {
    let lastCrash = -Infinity
    contents.on('render-process-gone', (_, { reason }) => {
      if (reason === 'clean-exit') return
      log(`A window's page has ended: ${reason}.`)
      // Reloading from inside this event crashes Electron itself.
      if (performance.now() - lastCrash > CRASH_LOOP_MS)
        setImmediate(() => contents.isDestroyed() || contents.reload())
      lastCrash = performance.now()
    })
  })
}

/** With no host the page can do nothing, so the choice is to start again or to quit. */
export async function explainHostStopped(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    title: t('hostStopped'),
    message: t('hostStopped'),
    detail: t('dataFolderTaken'),
    buttons: [t('startAgain'), t('menu.quit')],
    cancelId: 1,
    noLink: true,
  })
  if (response === 0) app.relaunch()
  window.destroy()
}

export async function explainCannotStart(error: Error): Promise<void> {
  // Before `ready`, no dialog can be shown and the language is not known.
  await app.whenReady()
  const message = t('cannotStart')
  // This one may block, since there is no host to stall.
  dialog.showMessageBoxSync({ type: 'error', title: message, message, detail: error.message })
}
