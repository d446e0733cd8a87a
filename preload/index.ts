import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '#engine/protocol/bridge'
import * as channels from '#main/desktop/channels'

const bridge: Bridge = {
  ownerKey: () => ipcRenderer.invoke(channels.OWNER_KEY),
  callAttention: (reason) => ipcRenderer.send(channels.CALL_ATTENTION, reason),
  openTelevision: (language) => ipcRenderer.send(channels.OPEN_TELEVISION, language),
  closeTelevision: () => ipcRenderer.send(channels.CLOSE_TELEVISION),
  watchTelevision(listener) {
    ipcRenderer.on(channels.TELEVISION_STATE, (_, open: boolean) => listener(open))
    ipcRenderer.send(channels.TELEVISION_STATE)
  },
}

contextBridge.exposeInMainWorld('backroom', bridge)
