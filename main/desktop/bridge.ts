import type { BrowserWindow, IpcMainEvent, IpcMainInvokeEvent } from 'electron'
import type { Host } from '../host'
import { attentionCaller } from './attention'
import * as channels from './channels'
import { Television } from './television'

/** Answers the preload's calls, for the main frame of the host's own page alone. */
export function answerBridge(window: BrowserWindow, host: Host): void {
  const { origin } = new URL(host.ownerLink)
  const contents = window.webContents
  const isOwnPage = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    senderFrame?.parent === null && senderFrame.origin === origin

  function on(channel: string, handle: (argument: unknown) => void): void {
    contents.ipc.on(channel, (event, argument) => isOwnPage(event) && handle(argument))
  }

  function sendTelevisionState(): void {
    if (!contents.isDestroyed()) contents.send(channels.TELEVISION_STATE, television.isOpen)
  }

  const callAttention = attentionCaller(window)
  const television = new Television(window, host, sendTelevisionState)

  contents.ipc.handle(channels.OWNER_KEY, (event) => {
    if (!isOwnPage(event)) throw new Error('Only the host’s own page may have the key.')
    return host.key
  })
  on(channels.CALL_ATTENTION, (reason) => callAttention(reason === 'request' ? reason : 'turn'))
  on(channels.OPEN_TELEVISION, (language) => television.open(String(language)))
  on(channels.CLOSE_TELEVISION, () => television.close())
  on(channels.TELEVISION_STATE, sendTelevisionState)
}
