/// <reference types="electron-vite/node" />
import { fileURLToPath } from 'node:url'
import { BrowserWindow } from 'electron'
import icon from '../../build/icon.png?asset'
import type { Host } from '../host'
import { answerBridge } from './bridge'
import { lockDown } from './policy'
import { words } from './words'

const FELT = '#0d1f1a'

export function openWindow(host: Host): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    minWidth: 360,
    minHeight: 480,
    backgroundColor: FELT,
    icon,
    webPreferences: {
      preload: fileURLToPath(new URL('../preload/index.cjs', import.meta.url)),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  const { origin } = new URL(host.ownerLink)
  const page = `${origin}/`
  lockDown(window.webContents, page)
  answerBridge(window, origin, host.key)
  // The title would be the blob's address.
  window.webContents.session.on('will-download', (_, item) => {
    item.setSaveDialogOptions({ title: words().saveGame })
  })
  // This also fails when the window is closed or reloaded early, which is no cause to stop.
  window.loadURL(page).catch(console.error)
  return window
}

export function bringForward(window: BrowserWindow): void {
  // The window is gone a moment before the host has stopped.
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.show()
}
