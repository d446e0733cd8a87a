import type { BrowserWindow, IpcMainEvent, IpcMainInvokeEvent } from 'electron'
import { CALL_ATTENTION, OWNER_KEY } from './channels'

/** Answers the preload's two calls, for the main frame of the host's own page alone. */
export function answerBridge(window: BrowserWindow, origin: string, key: string): void {
  const isOurs = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    senderFrame?.parent === null && senderFrame.origin === origin

  const { ipc } = window.webContents
  ipc.handle(OWNER_KEY, (event) => {
    if (!isOurs(event)) throw new Error('Only the host’s own page may have the key.')
    return key
  })
  ipc.on(CALL_ATTENTION, (event) => {
    if (isOurs(event) && !window.isFocused()) window.flashFrame(true)
  })
  window.on('focus', () => window.flashFrame(false))
}
