import { dialog, type BrowserWindow } from 'electron'
import type { Host } from '../host'
import { t } from './messages'

const STAY = 0

/** Asks before closing on seated guests. Quitting closes the window first, so it asks too. */
export function confirmClose(window: BrowserWindow, host: Host): void {
  let asking = false
  window.on('close', async (event) => {
    const guests = host.seatedGuests()
    if (guests === 0) return
    event.preventDefault()
    if (asking) return

    asking = true
    // The synchronous dialog would stall the host, which shares this thread.
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      title: t('closeTable'),
      message: t('guestsSeated', guests),
      detail: t('gameIsSaved'),
      buttons: [t('stay'), t('closeTable')],
      defaultId: STAY,
      cancelId: STAY,
      noLink: true,
    })
    asking = false
    if (response !== STAY) window.destroy()
  })
}
