import { dialog, type BrowserWindow } from 'electron'
import type { Host } from '../host'
import { words } from './words'

const STAY = 0

/** Quitting closes the window first, so this covers that too. */
export function askBeforeClosing(window: BrowserWindow, host: Host): void {
  let asking = false
  window.on('close', async (event) => {
    const guests = host.seatedGuests()
    if (guests === 0) return
    event.preventDefault()
    if (asking) return

    asking = true
    const { stay, close, guestsSeated, gameIsSaved } = words()
    // The synchronous dialog would stall the host, which shares this thread.
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: guestsSeated(guests),
      detail: gameIsSaved,
      buttons: [stay, close],
      defaultId: STAY,
      cancelId: STAY,
      noLink: true,
    })
    asking = false
    if (response !== STAY) window.destroy()
  })
}
