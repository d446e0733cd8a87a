import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '#engine/protocol/bridge'
import { CALL_ATTENTION, OWNER_KEY } from '#main/desktop/channels'

const bridge: Bridge = {
  ownerKey: () => ipcRenderer.invoke(OWNER_KEY),
  callAttention: () => ipcRenderer.send(CALL_ATTENTION),
}

contextBridge.exposeInMainWorld('backroom', bridge)
