import { app, Notification, type BrowserWindow } from 'electron'
import type { AttentionReason } from '#engine/protocol/bridge'
import { t } from './messages'
import { bringForward, ICON } from './window'

/** Returns the way to call the user back to a window in the background. */
export function attentionCaller(window: BrowserWindow): (reason: AttentionReason) => void {
  // Held here, since a notification that is garbage-collected no longer reports its click.
  let notification: Notification | undefined

  function dismiss(): void {
    notification?.close()
    notification = undefined
  }

  function noticed(): void {
    window.flashFrame(false)
    dismiss()
  }

  window.on('focus', noticed).on('restore', noticed).on('closed', dismiss)

  return (reason) => {
    // On X11 a minimised window keeps the focus if no other window takes it.
    if (window.isFocused() && !window.isMinimized()) return
    window.flashFrame(true)
    dismiss()
    // Silent, because the page chimes unless the player has muted it.
    const body = t(`notify.${reason}`)
    notification = new Notification({ title: app.name, body, icon: ICON, silent: true })
    notification.on('click', () => bringForward(window)).show()
  }
}
